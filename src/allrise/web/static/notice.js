// The notice that lies over every page.

function showFault(text) {
  const fault = document.createElement("button");
  fault.className = "notice error";
  fault.dataset.clears = "notice";
  fault.textContent = text;
  document.getElementById("notice").replaceChildren(fault);
}

document.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-clears]")?.dataset.clears;
  if (id) document.getElementById(id).replaceChildren();
});

document.addEventListener("htmx:error", () => {
  showFault("All Rise did not answer. Check that it is running, then try again.");
});

// A bare refusal, such as a proxy's, would otherwise be swapped in over what was typed.
document.addEventListener("htmx:after:request", (event) => {
  const { status, headers } = event.detail.ctx.response;
  const isOurs = headers.has("Content-Security-Policy") && headers.get("Content-Type")?.includes("html");
  if (status < 400 || isOurs) return;
  event.preventDefault();
  showFault(status === 413 ? "That is too long to send. Shorten it." : `That may not have got through (error ${status}). Try again.`);
});
