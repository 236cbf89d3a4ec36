// Adds, moves and removes the rows that fields.html draws, and keeps each card's summary true.

const removed = new WeakMap();
// A form that is restored after a reload holds the tokens of the rows that were added before it.
let rowsAdded = Date.now();
let dragged = null;

const listOf = (fieldset) => fieldset.querySelector(":scope > .rows");
const addButtonOf = (fieldset) => fieldset.querySelector(":scope > .row-add");

const actions = {
  add(button, fieldset) {
    const name = fieldset.dataset.field;
    const token = `n${++rowsAdded}`;
    const blank = fieldset.querySelector(":scope > template").innerHTML;
    listOf(fieldset).insertAdjacentHTML("beforeend", blank.replaceAll(`${name}.@`, `${name}.${token}`));
    const row = listOf(fieldset).lastElementChild;
    row.querySelector("input").value = token;
    row.querySelector("input:not([type=hidden]), select, textarea")?.focus();
  },
  // The neighbour is what moves, so that the button keeps the focus.
  up(button, fieldset, row) {
    if (row.previousElementSibling) row.after(row.previousElementSibling);
  },
  down(button, fieldset, row) {
    if (row.nextElementSibling) row.before(row.nextElementSibling);
  },
  remove(button, fieldset, row) {
    removed.set(fieldset, [...(removed.get(fieldset) ?? []), { row, place: [...listOf(fieldset).children].indexOf(row) }]);
    row.remove();
    addButtonOf(fieldset).hidden = false;
    addButtonOf(fieldset).focus({ preventScroll: true });
  },
  back(button, fieldset) {
    const { row, place } = removed.get(fieldset).pop();
    listOf(fieldset).insertBefore(row, listOf(fieldset).children[place] ?? null);
    row.querySelector(":scope > .row-tools > :last-child").focus();
  },
};

function changed(fieldset) {
  const list = listOf(fieldset);
  const isFull = list.children.length >= Number(list.dataset.most ?? Infinity);
  addButtonOf(fieldset).hidden = isFull;
  fieldset.querySelector(":scope > .row-back").hidden = isFull || !removed.get(fieldset)?.length;
  fieldset.dispatchEvent(new Event("input", { bubbles: true }));
}

const own = (card, selector) => card.querySelector(`:scope > .fields > .field ${selector}`);

function statementGist(card) {
  const sorts = { hidden: "Hidden", broken_by: "A lie", finds: "Gives a clue" };
  return Object.keys(sorts).filter((key) => own(card, `[name$=".${key}"]:checked`)).map((key) => sorts[key]);
}

function choicesOf(card) {
  const isClue = own(card, '> select[name$=".kind"]')?.value === "clue";
  const picks = card.querySelectorAll(`:scope > .fields > .field:not([data-names]${isClue ? ", [data-needed-by]" : ""}) > select`);
  const options = [...picks].slice(0, 3).map((pick) => pick.selectedOptions[0]);
  return options.filter((option) => option && !option.matches(".unset")).map((option) => option.text);
}

function summarise(card) {
  const first = own(card, "> :is(input, textarea)");
  if (!first) return;
  const title = card.querySelector(".row-title");
  title.textContent = first.value || (title.parentElement.dataset.untitled ?? "Unnamed");
  title.classList.toggle("unset", !first.value);
  card.querySelector(".row-gist").textContent = (first.name.endsWith(".says") ? statementGist(card) : choicesOf(card)).join(" · ");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-row]");
  if (!button) return;
  const fieldset = button.closest(".field-rows");
  actions[button.dataset.row](button, fieldset, button.closest(".row-item"));
  changed(fieldset);
});

// A card is dragged by its summary, and takes the place of the one that it is dropped on.
const fellowOf = (target) => [...(dragged?.parentElement.children ?? [])].find((row) => row.contains(target));

document.addEventListener("dragstart", ({ target, dataTransfer }) => {
  dragged = target.matches?.(".row-card > details > summary") ? target.closest(".row-card") : null;
  if (dragged) dataTransfer.setData("application/x-row", "");
});
document.addEventListener("dragend", () => (dragged = null));
document.addEventListener("dragover", (event) => {
  if (fellowOf(event.target)) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const fellow = fellowOf(event.target);
  if (!fellow || fellow === dragged) return;
  event.preventDefault();
  const isLater = dragged.compareDocumentPosition(fellow) & Node.DOCUMENT_POSITION_FOLLOWING;
  fellow[isLater ? "after" : "before"](dragged);
  changed(dragged.closest(".field-rows"));
});

document.addEventListener("input", ({ target }) => {
  // A choice that is put back to its default is unset from then on.
  target.closest(".field-choice, .field-flag")?.querySelectorAll("[data-default]").forEach((choice) => (choice.value = ""));
  // Filling a field in replaces what was kept from a file.
  for (const kept of target.form?.querySelectorAll(".field-kept > input") ?? []) {
    if (kept !== target && kept.closest("[data-field]").contains(target)) kept.checked = false;
  }
  const card = target.closest(".row-card > details");
  if (card) summarise(card);
});

export const summariseCards = (within) => within.querySelectorAll(".row-card > details").forEach(summarise);

summariseCards(document);
