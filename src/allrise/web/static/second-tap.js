// A finger that taps the same spot again means the same button, though another may be there by now.

const SLOW_TAP_MS = 800;
const AFTER_ANSWER_MS = 500;
const FINGER_PX = 44;

let isTouch = false;
let last = { x: 0, y: 0, until: -Infinity };
addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), { capture: true });
addEventListener("keydown", () => (isTouch = false), { capture: true });

addEventListener("click", (event) => {
  const { clientX: x, clientY: y, target } = event;
  const now = performance.now();
  // Leafing through the cards is meant to be quick, and changes nothing.
  if (!isTouch || target.closest("[data-leafs]")) return;
  if (now < last.until && Math.hypot(x - last.x, y - last.y) < FINGER_PX) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (target.closest("button")) last = { x, y, until: now + SLOW_TAP_MS };
}, { capture: true });

// On a slow network the page changes under the finger long after the first tap.
addEventListener("htmx:finally:request", () => {
  last.until = Math.max(last.until, performance.now() + AFTER_ANSWER_MS);
});
