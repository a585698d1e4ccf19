// Talking to the service without leaving the page.

/**
 * Throws an Error whose message is fit to show.
 * @param {string} url
 * @param {RequestInit} options
 */
export async function ask(url, options) {
  const offline = new Error(document.body.dataset.offline);
  const response = await fetch(url, options).catch(() => Promise.reject(offline));
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw body ? new Error(body.error.message) : offline;
}

/**
 * Sends a form as the browser would have, and shows a refusal inside it.
 * @param {SubmitEvent} event
 * @param {(response: Response) => Promise<void>} proceed
 * @param {Record<string, string>} headers
 */
export async function send(event, proceed, headers = {}) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.ariaBusy === "true") return;
  const url = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const body = new FormData(form, event.submitter);
  form.querySelector("[role=alert]")?.remove();
  form.ariaBusy = "true";
  try {
    await proceed(await ask(url, { method: "POST", body, headers: { Accept: "application/json", ...headers } }));
  } catch (error) {
    const note = document.createElement("p");
    note.className = "note bad";
    note.setAttribute("role", "alert");
    note.textContent = /** @type {Error} */ (error).message;
    form.append(note);
  } finally {
    form.ariaBusy = "false";
  }
}

/**
 * A page without its layout.
 * @param {string} url
 */
export async function fragment(url) {
  return (await ask(url, { headers: { "X-Fragment": "1", Accept: "application/json" } })).text();
}
