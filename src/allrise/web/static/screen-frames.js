// Draws each frame's text as large as fits. What does not fit at the smallest size is laid out in
// pages, which turn by themselves until someone turns one by hand.

import { findSizes, holdsAll, roomIn } from "./fitting.js";

const MS_FOR_A_LETTER = 55;
const SHORTEST_PAGE_MS = 7000;
const states = new WeakMap();

const pageCount = (frame) => Math.round(frame.scrollWidth / frame.clientWidth);

function layOutInPages(frame) {
  Object.assign(frame.style, { display: "block", columnWidth: "100vw", alignContent: "normal" });
  frame.style.setProperty("--breaking", "anywhere");
  Object.assign(frame.nextElementSibling, { hidden: false, textContent: "Page" });
  // Columns break only at a height that is set, and some frames have only a greatest height.
  frame.style.maxHeight = `${frame.clientHeight}px`;
  const state = states.get(frame);
  const current = frame.querySelector("[aria-current]");
  frame.scrollLeft = 0;
  state.pages = pageCount(frame);
  state.page = current ? Math.floor((current.getBoundingClientRect().x - frame.getBoundingClientRect().x + 1) / frame.clientWidth) : 0;
  state.staysMs = Math.max(SHORTEST_PAGE_MS, (MS_FOR_A_LETTER * frame.textContent.length) / state.pages);
}

function showPage(frame) {
  const { page, pages } = states.get(frame);
  const turn = frame.nextElementSibling;
  turn.hidden = pages < 2;
  if (pages < 2) return;
  turn.textContent = `Page ${page + 1} of ${pages} ›`;
  frame.scrollLeft = (page * frame.scrollWidth) / pages;
}

function turnPage(frame) {
  const state = states.get(frame);
  state.page = (state.page + 1) % state.pages;
  showPage(frame);
}

export function fitFrames(root) {
  const frames = [...root.querySelectorAll(".frame")];
  const drawn = (frame) => `${roomIn(frame)} ${frame.innerHTML}`;
  // An update hides the page buttons, and a frame's height depends on its button.
  frames.filter((frame) => states.has(frame)).forEach(showPage);
  const changed = frames.filter((frame) => states.get(frame)?.drawn !== drawn(frame));
  for (const frame of changed) {
    clearInterval(states.get(frame)?.timer);
    if (states.get(frame)?.timer) frame.style.cssText = "";
    states.set(frame, { page: 0, pages: 1 });
    frame.nextElementSibling.hidden = true;
  }
  findSizes(changed);
  for (const frame of changed.filter((frame) => !holdsAll(frame))) {
    layOutInPages(frame);
    const state = states.get(frame);
    state.timer = setInterval(() => (frame.isConnected ? turnPage(frame) : clearInterval(state.timer)), state.staysMs);
  }
  changed.forEach(showPage);
  for (const frame of changed) states.get(frame).drawn = drawn(frame);
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".turn")) return;
  const frame = target.previousElementSibling;
  clearInterval(states.get(frame).timer);
  turnPage(frame);
});
