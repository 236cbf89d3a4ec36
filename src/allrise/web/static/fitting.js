// Sets --fit on frames, from 0 to 1, as high as lets each hold all of its content.

const SIZES = 8;
const lastFits = new WeakMap();

export const holdsAll = (frame) => frame.scrollHeight <= frame.clientHeight + 1 && frame.scrollWidth <= frame.clientWidth + 1;
export const roomIn = (frame) => `${frame.clientWidth} ${frame.clientHeight} ${innerHeight}`;
const contentHeight = (frame) => frame.firstElementChild.offsetHeight;
const setSize = (frame, size) => frame.style.setProperty("--fit", size / (SIZES - 1));

function narrow(search) {
  const { frame, last, size } = search;
  const [holds, isFirstTry] = [holdsAll(frame), size === last.size];
  search[holds ? "fits" : "fails"] = size;
  // Content that has not shrunk, in the same room, will fit no larger than it did.
  if (holds && isFirstTry && last.room === roomIn(frame) && contentHeight(frame) >= last.height) search.fails = size + 1;
  search.size = isFirstTry && !holds ? size - 1 : Math.floor((search.fits + search.fails) / 2);
}

// Each try is a layout, so the frames try together, and each starts at the size that it had.
export function findSizes(frames) {
  const searches = frames.map((frame) => {
    const last = lastFits.get(frame) ?? { size: SIZES - 1 };
    return { frame, last, size: last.size, fits: 0, fails: SIZES };
  });
  for (let open = searches; open.length; open = open.filter(({ fits, fails }) => fails - fits > 1)) {
    for (const { frame, size } of open) setSize(frame, size);
    open.forEach(narrow);
  }
  for (const { frame, fits } of searches) setSize(frame, fits);
  for (const { frame, fits } of searches) lastFits.set(frame, { size: fits, room: roomIn(frame), height: contentHeight(frame) });
}
