// A case may have 300 entries, so a list of their names has ticks only for those that are chosen.
// A drop-down list offers the others.

import { dataOf } from "./cards.js";

function keyOf(row, key) {
  const card = row.querySelector(":scope > details");
  const value = dataOf(card) ? JSON.parse(dataOf(card).value)[key] : card.querySelector(`:scope > .fields > .field > [name$=".${key}"]`)?.value;
  return String(value ?? "").toLowerCase();
}

const suits = {
  all: () => true,
  clues: (row) => keyOf(row, "kind") === "clue",
  party: (row, form) => keyOf(row, "side") === (form.elements.party.value || "defense"),
};

export const pickerOf = (field) => field.querySelector(":scope > .field-picker");

// `names` maps each row of the evidence to its name.
export function fillPicker(picker, names) {
  const field = picker.parentElement;
  const chosen = new Set([...field.querySelectorAll(".field-ticks input")].map((box) => box.value));
  const isOffered = ([row, name]) => !chosen.has(name) && !row.contains(field) && suits[picker.dataset.offers](row, picker.form);
  const offered = [...names].filter(isOffered).map(([, name]) => new Option(name, name));
  const none = picker.dataset.offers === "clues" ? "Add a clue under Evidence first" : "Add it under Evidence first";
  picker.replaceChildren(new Option(offered.length ? "Choose…" : none, ""), ...offered);
}
