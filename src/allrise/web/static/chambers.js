// What every page of the chambers shares.

document.addEventListener("change", ({ target }) => {
  if (target.closest(".upload") && target.files.length) target.form.requestSubmit();
});

// After Back the input may still hold the file, and choosing it again would be no change.
document.addEventListener("click", ({ target }) => {
  if (target.matches(".upload input")) target.value = "";
});
