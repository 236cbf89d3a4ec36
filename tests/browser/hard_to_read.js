// Every word on the shared screen that is too small, broken in the middle, cut off or covered.
// Each moment is measured too, and so is every page of a frame that has several.
async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const faults = new Set();
  const range = document.createRange();
  const isInside = (box, outer, slack) =>
    box.left >= outer.left - 1 && box.right <= outer.right + 1 && box.top >= outer.top - slack && box.bottom <= outer.bottom + slack;

  const boxes = [...document.querySelectorAll(".stage :is(.speaker, .held, .results .framed, .turn)")];
  function overlap(box, element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const middle = box.y + box.height / 2;
    return box.left < right && box.right > left && middle > top && middle < bottom;
  }

  // Where the word will be when its page is turned to.
  function onItsPage(box, frame) {
    if (!frame || frame.nextElementSibling.hidden) return box;
    const { x, width } = frame.getBoundingClientRect();
    const pages = Math.floor((box.x - x + 2) / width);
    return new DOMRect(box.x - pages * width, box.y, box.width, box.height);
  }

  function measure(root) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const element = texts.currentNode.parentElement;
      if (!element.checkVisibility() || element.closest(".unseen")) continue;
      const scale = element.getScreenCTM?.().a ?? 1;
      const size = parseFloat(getComputedStyle(element).fontSize) * scale;
      const frame = element.closest(".frame");
      const bounds = [frame, element.closest(".stage"), document.getElementById("live")].filter(Boolean);
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const box = onItsPage(range.getBoundingClientRect(), frame);
        const note = (fault) => faults.add(`${fault}: ${word}, in ${frame?.id ?? element.className}`);
        if (size < 0.022 * innerHeight) note("small");
        if (range.getClientRects().length > 1) note("broken");
        // A line's box is a little taller than its letters.
        if (!bounds.every((outer) => isInside(box, outer.getBoundingClientRect(), size / 6))) note("cut off");
        else if (frame && boxes.some((other) => !other.contains(frame) && overlap(box, other))) note("covered");
      }
    }
  }

  measure(document.body);
  const flash = document.getElementById("flash");
  for (const moment of document.querySelectorAll("#moments .moment")) {
    flash.replaceChildren(moment.cloneNode(true));
    measure(flash);
  }
  flash.replaceChildren();
  return [...faults];
}
