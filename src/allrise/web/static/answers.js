// A move's questions leave the page while another player rolls. The answers come back with them.

const given = new Map();
const restored = new WeakSet();

// A radio button is remembered by its group, as choosing one clears the others without an event.
const keyOf = (input) => (input.type === "radio" ? `${input.form?.id} ${input.name}` : input.id);
const inputsIn = (part) => part.querySelectorAll("form :is(input, textarea)[id]");

document.addEventListener("input", ({ target }) => {
  if (!target.matches("#leads *, dialog *")) return;
  given.set(keyOf(target), { value: target.value, checked: target.checked });
  restored.add(target);
});
document.addEventListener("reset", ({ target }) => inputsIn(target).forEach((input) => given.delete(keyOf(input))));

export function restoreAnswers(page) {
  for (const input of inputsIn(page)) {
    const answer = given.get(keyOf(input));
    if (!answer || restored.has(input)) continue;
    restored.add(input);
    if (input.type === "radio") input.checked ||= input.value === answer.value;
    else Object.assign(input, answer);
  }
}
