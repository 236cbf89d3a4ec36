// Runs compile_site.py under Pyodide, for build_site.py.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, job, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/node_modules/pyodide/pyodide.mjs`));
// Once there is a compiled standard library, the application is tried against that.
const python = await loadPyodide(job === "prepare" ? { stdLibURL: `${runtime}/ready/pyodide/python_stdlib.zip` } : {});

function mount(root, path) {
  python.FS.mkdirTree(path);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, path);
}

try {
  python.runPython(readFileSync(new URL("compile_site.py", import.meta.url), "utf-8"));
  mount(runtime, "/runtime");
  for (const folder of folders) {
    // The same place as in a tab, since compiled templates are found by their paths.
    mount(folder, "/app");
    python.globals.get(job === "prepare" ? "prepare_application" : "compile_modules")();
    python.FS.unmount("/app");
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
