// A button acts once, whether it is double-clicked, double-tapped or pressed again in impatience.

const on = (name, listener, options) => addEventListener(name, listener, options);

// By the second tap the button may have become the next move's, so the server could not tell.
const DOUBLE_TAP_MS = 350;
let lastTouch = -Infinity;
on("pointerup", ({ pointerType, timeStamp, target }) => {
  if (pointerType !== "touch") return;
  target.isSecondTap = timeStamp - lastTouch < DOUBLE_TAP_MS;
  lastTouch = timeStamp;
});
on("click", (event) => {
  const isSecond = event.detail > 1 || event.target.isSecondTap;
  event.target.isSecondTap = false;
  const button = event.target.closest("button");
  if (isSecond && (button?.hasAttribute("hx-post") || (button?.form && button.type === "submit"))) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

// htmx would queue a second press behind a slow first one, and then send it too.
const underWay = new Set();
on("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.request.method !== "POST") return;
  ctx.sent = `${ctx.request.action}?${new URLSearchParams(ctx.request.body)}`;
  if (underWay.has(ctx.sent)) event.preventDefault();
});
on("htmx:before:request", ({ detail: { ctx } }) => underWay.add(ctx.sent));
on("htmx:finally:request", ({ detail: { ctx } }) => underWay.delete(ctx.sent));

// A plain form says nothing when it fails, so it can be sent again after a while.
const PATIENCE_MS = 10_000;
let sentAt = -Infinity;
on("pageshow", () => (sentAt = -Infinity));
on("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
