// The panels beside the builder's form, which the server draws.

export async function fill(panel, address) {
  panel.setAttribute("aria-busy", "true");
  const response = await fetch(address).catch(() => null);
  const html = response?.ok ? await response.text() : "<p>All Rise did not answer.</p>";
  const opened = [...panel.querySelectorAll("details[open]")].map((details) => details.id);
  panel.innerHTML = html;
  opened.forEach((id) => document.getElementById(id)?.toggleAttribute("open", true));
  panel.removeAttribute("aria-busy");
}

// However fast the edits come, one request is under way, and one more follows for the latest.
export function refresher(panel, done = () => {}) {
  let wanted = false;
  return async () => {
    wanted = true;
    if (panel.hasAttribute("aria-busy")) return;
    while (wanted) {
      wanted = false;
      await fill(panel, panel.dataset.source);
    }
    done();
  };
}
