// A half-typed form outlasts a reload. It is kept in this tab alone, until the tab is closed.

const KEY = `draft:${location.pathname}`;
const inputsOf = (sheet) => [...sheet.querySelectorAll("input, select, textarea")];

function save(sheet) {
  sessionStorage.removeItem(KEY);
  if (!sheet.querySelector("form:not([data-no-draft])")) return;
  const typed = inputsOf(sheet).map(({ value, checked }) => ({ value, checked }));
  sessionStorage.setItem(KEY, JSON.stringify({ html: sheet.innerHTML, typed }));
}

function restore(sheet) {
  const draft = JSON.parse(sessionStorage.getItem(KEY));
  if (!draft) return;
  sessionStorage.removeItem(KEY);
  sheet.innerHTML = draft.html;
  inputsOf(sheet).forEach((input, place) => Object.assign(input, draft.typed[place]));
  htmx.process(sheet);
}

export function keepDraft(sheet) {
  // A tablet may drop a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => save(sheet));
  addEventListener("pagehide", () => save(sheet));
  restore(sheet);
}
