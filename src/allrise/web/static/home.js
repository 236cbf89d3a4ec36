// Saves the table's game and party as they are chosen, and keeps "Draw up a case" in step.

const table = document.getElementById("table");
const wishes = document.getElementById("wishes");
const { crime, setting } = wishes.elements;
const valuesOf = (form) => new URLSearchParams(new FormData(form));
const chosenGame = () => table.querySelector("[name=game]:checked");

// One at a time, so that the last choice is the one that is remembered.
let saving = Promise.resolve();
function save() {
  const body = valuesOf(table);
  saving = saving
    .then(() => fetch(table.action, { method: "POST", body, keepalive: true }))
    .catch(() => null)
    .then((response) => (document.getElementById("not-saved").hidden = Boolean(response?.ok)))
    .then(suggestCrimes);
}

async function suggestCrimes() {
  const asked = () => `${wishes.dataset.crimes}?${valuesOf(wishes)}`;
  const address = asked();
  const crimes = await fetch(address).then((response) => response.json()).catch(() => null);
  if (crimes && address === asked()) crime.list.replaceChildren(...crimes.map((name) => new Option(name)));
}

function showChoices() {
  const game = chosenGame();
  for (const each of document.querySelectorAll("[data-party]")) each.hidden = each.dataset.party !== table.elements.party.value;
  if (!game) return;
  for (const each of document.querySelectorAll("[data-game]")) each.textContent = game.dataset.words;
  for (const each of document.querySelectorAll("input[type=hidden][name=game]")) each.value = game.value;
  for (const each of document.querySelectorAll("[data-written-for]")) each.hidden = each.dataset.writtenFor === game.value;
  const allowed = game.dataset.settings.split(" ");
  for (const option of setting.options) option.disabled = !allowed.includes(option.value);
  if (setting.selectedOptions[0].disabled) setting.value = game.dataset.setting;
}

table.addEventListener("change", ({ target }) => {
  if (target.name === "game") setting.value = target.dataset.setting;
  showChoices();
  save();
});

wishes.addEventListener("input", ({ target }) => {
  sessionStorage.setItem("wishes", valuesOf(wishes));
  if (target.matches("[name=campaign], [name=with_party]")) suggestCrimes();
});

// After Back the form is still filled in.
const kept = sessionStorage.getItem("wishes");
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
  sessionStorage.removeItem("wishes");
} else if (kept) {
  const values = new URLSearchParams(kept);
  for (const input of wishes.querySelectorAll("input:not([type=hidden]), select")) {
    if (input.type === "checkbox") input.checked = values.has(input.name);
    else input.value = values.get(input.name) ?? "";
    if (input.value) input.closest("details")?.toggleAttribute("open", true);
  }
}
showChoices();
if (wishes.elements.campaign.value || wishes.elements.with_party) suggestCrimes();
