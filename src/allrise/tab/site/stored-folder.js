// Keeps one of Python's folders in IndexedDB. Only the blocks that changed are written, all in one
// transaction, so a save costs the same however much is stored, and happens whole or not at all.

const BLOCK = 32 * 1024;
// SQLite makes this file again from its log.
const isWorthKeeping = (name) => !name.startsWith(".") && !name.endsWith("-shm");

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
const blocksOf = (name, first = 0) => IDBKeyRange.bound([name, first], [name, Infinity]);

// All that is stored under `name`, to be given to a `StoredFolder`.
export async function readStored(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("files", { keyPath: "name" });
    opening.result.createObjectStore("blocks", { keyPath: ["name", "place"] });
    opening.result.createObjectStore("notes");
  };
  const database = await resultOf(opening);
  const reading = database.transaction(["files", "blocks"]);
  const sizes = await resultOf(reading.objectStore("files").getAll());
  const files = new Map(sizes.map(({ name, size }) => [name, new Uint8Array(size)]));
  for (const [name, contents] of files) {
    // In batches, since a browser limits the size of one answer.
    for (let first = 0, blocks; (blocks = await resultOf(reading.objectStore("blocks").getAll(blocksOf(name, first), 512))).length; ) {
      for (const { place, bytes } of blocks) contents.set(bytes.subarray(0, contents.length - place * BLOCK), place * BLOCK);
      first = blocks.at(-1).place + 1;
    }
  }
  return { database, files };
}

export class StoredFolder {
  #FS;
  #folder;
  #database;
  #stored = new Map(); // By name: the file's node and its size, as last saved.
  #changed = new Map(); // By node: the places of the blocks written since.
  #notes = new Map();
  #saving = Promise.resolve();

  constructor(FS, folder, { database, files }) {
    this.#FS = FS;
    this.#folder = folder;
    this.#database = database;
    FS.mkdirTree(folder);
    for (const [name, contents] of files) FS.writeFile(`${folder}/${name}`, contents, { canOwn: true });
    this.#stored = this.#files();
    this.#watchWrites();
  }

  // Resolves once all that has been written so far is on the disk. After one failure, all fail.
  save() {
    return (this.#saving = this.#saving.then(() => this.#saveChanges()));
  }

  // A note is stored with the files, for a reader that has no Python to open them with.
  noteWithEachSave(name, workOut) {
    this.#notes.set(name, workOut);
  }

  #files() {
    const FS = this.#FS;
    const found = new Map();
    for (const name of FS.readdir(this.#folder).filter(isWorthKeeping)) {
      const path = `${this.#folder}/${name}`;
      const { mode, size } = FS.stat(path);
      if (FS.isFile(mode)) found.set(name, { node: FS.lookupPath(path).node, size });
    }
    return found;
  }

  #watchWrites() {
    const FS = this.#FS;
    const { write } = FS;
    const folder = FS.lookupPath(this.#folder).node;
    FS.write = (stream, buffer, offset, length, position, canOwn) => {
      const written = write.call(FS, stream, buffer, offset, length, position, canOwn);
      if (stream.node.parent === folder) {
        const start = position ?? stream.position - written;
        if (!this.#changed.has(stream.node)) this.#changed.set(stream.node, new Set());
        for (const place of placesBetween(start, start + written)) this.#changed.get(stream.node).add(place);
      }
      return written;
    };
  }

  // SQLite's transactions never span an await, so the files are at rest whenever this runs.
  async #saveChanges() {
    const [before, now, changed] = [this.#stored, this.#files(), this.#changed];
    this.#stored = now;
    this.#changed = new Map();
    const gone = [...before.keys()].filter((name) => !now.has(name));
    const differs = ([name, { node, size }]) => changed.has(node) || before.get(name)?.node !== node || before.get(name).size !== size;
    const different = [...now].filter(differs);
    if (!gone.length && !different.length) return;

    const saving = this.#database.transaction(["files", "blocks", "notes"], "readwrite", { durability: "strict" });
    const saved = new Promise((resolve, reject) => {
      saving.oncomplete = resolve;
      saving.onabort = () => reject(saving.error ?? new DOMException("The save was cut off.", "AbortError"));
    });
    const [files, blocks, notes] = ["files", "blocks", "notes"].map((name) => saving.objectStore(name));
    try {
      for (const [name, workOut] of this.#notes) notes.put(workOut(), name);
      for (const name of gone) {
        files.delete(name);
        blocks.delete(blocksOf(name));
      }
      for (const [name, { node, size }] of different) {
        const places = before.get(name)?.node === node ? changed.get(node) ?? [] : placesBetween(0, size);
        files.put({ name, size });
        if (size < before.get(name)?.size) blocks.delete(blocksOf(name, Math.ceil(size / BLOCK)));
        for (const block of this.#read(name, places)) blocks.put(block);
      }
    } catch (error) {
      saved.catch(() => {});
      saving.abort();
      throw error;
    }
    await saved;
  }

  *#read(name, places) {
    const stream = this.#FS.open(`${this.#folder}/${name}`, "r");
    for (const place of places) {
      const bytes = new Uint8Array(BLOCK);
      if (this.#FS.read(stream, bytes, 0, BLOCK, place * BLOCK)) yield { name, place, bytes };
    }
    this.#FS.close(stream);
  }
}

function* placesBetween(start, end) {
  for (let place = Math.floor(start / BLOCK); place * BLOCK < end; place++) yield place;
}
