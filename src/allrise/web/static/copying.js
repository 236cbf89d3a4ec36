// A button with `data-copies` puts the text of the box that it names on the clipboard.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  const box = document.getElementById(button.dataset.copies);
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    button.textContent = "Copied";
  } catch {
    // A page that came over the local network has no clipboard.
    button.textContent = "It is selected. Now copy it";
  }
});
