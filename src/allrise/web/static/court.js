// What the bench and the phones do besides htmx's swaps.

import "./copying.js";
import { keepDraft } from "./draft.js";
import { findSizes } from "./fitting.js";
import { listen } from "./stream.js";

const byId = (id) => document.getElementById(id);
const [live, sheet, notice, offline] = ["live", "sheet", "notice", "offline"].map(byId);
const on = (name, listener, options) => document.addEventListener(name, listener, options);

// A move that got no answer keeps its id, so that sending it again cannot make it twice. A button
// gives that id up once the page is redrawn: the same press is then a new move.
const unanswered = new Map();
on("htmx:before:request", ({ detail: { ctx } }) => {
  if (!ctx.sent) return;
  const isFromSheet = sheet.contains(ctx.sourceElement) || ctx.sourceElement.querySelector("[name=_override]");
  if (isFromSheet && !ctx.sourceElement.closest("[data-keeps-sheet]")) ctx.sheet = sheet.firstElementChild;
  if (!unanswered.has(ctx.sent)) {
    unanswered.set(ctx.sent, { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), isFromSheet });
  }
  ctx.request.headers["Idempotency-Key"] = unanswered.get(ctx.sent).id;
});
on("htmx:after:request", ({ detail: { ctx } }) => {
  // A proxy's error does not say whether the move was made.
  if (ctx.response.status < 500) unanswered.delete(ctx.sent);
  if (ctx.response.status < 300) ctx.sheet?.remove();
});
function forgetButtons() {
  for (const [sent, { isFromSheet }] of unanswered) if (!isFromSheet) unanswered.delete(sent);
}

const openPanel = () => live.querySelector(":popover-open");
on("click", ({ target }) => target.closest("#more :is([hx-get], [hx-post])") && byId("more").hidePopover());

// The sheet takes the keyboard's focus when it opens, and gives it back when it closes.
let opener = null;
new MutationObserver(() => {
  if (!sheet.firstElementChild) return (opener?.offsetParent ? opener : byId("next"))?.focus();
  if (live.contains(document.activeElement)) opener = document.activeElement;
  openPanel()?.hidePopover();
  (sheet.querySelector("input:not([type=hidden]), select, textarea") ?? sheet.firstElementChild).focus();
}).observe(sheet, { childList: true });

keepDraft(sheet);

// Escape also closes a list of suggestions or an input method, so in a draft it only leaves the box.
function dismiss(box) {
  if (notice.firstElementChild) notice.replaceChildren();
  else if (box.matches("#sheet :is(input, textarea)") && box.value !== box.defaultValue) sheet.firstElementChild.focus();
  else sheet.replaceChildren();
}

on("keydown", (event) => {
  if (event.key === "Escape") return dismiss(event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  const isBusy = sheet.firstElementChild || openPanel();
  const button = isBusy ? null : live.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (button || (event.repeat && event.target.matches("button") && event.key === "Enter")) event.preventDefault();
  if (!event.repeat) button?.click();
});

let awaitedDice = null;
function settle() {
  findSizes([...live.querySelectorAll(".fitted")]);
  const next = byId("next");
  const dice = next && live.querySelector("[data-focus]");
  const isIdle = [document.body, next].includes(document.activeElement);
  // Only a GM who types real dice is taken to the box for them.
  const wanted = dice && dice.id !== awaitedDice && live.querySelector("[hx-post$=real_dice][aria-pressed=true]");
  if (isIdle) (wanted ? dice : next)?.focus({ preventScroll: true });
  awaitedDice = dice?.id;
}
addEventListener("resize", settle);
settle();

async function redraw(html) {
  await htmx.swap({ text: html, target: live, sourceElement: live, swap: "innerMorph" });
  forgetButtons();
  settle();
}
listen(live.dataset.events, redraw, (isInTouch) => (offline.hidden = isInTouch));
