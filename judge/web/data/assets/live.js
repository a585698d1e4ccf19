// What keeps a part of a page up to date.
import { fragment } from "./requests.js";

/** @type {EventSource | undefined} */
let stream;

/** @param {ParentNode} root */
export function enhance(root) {
  for (const time of root.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString("sv").slice(0, 16);
  }
  for (const button of root.querySelectorAll("[data-copy]")) button.removeAttribute("hidden");
}

/**
 * Puts what the service rendered in place of the last outcome.
 * @param {HTMLElement} panel
 * @param {string} html
 */
export function show(panel, html) {
  panel.innerHTML = html;
  enhance(panel);
  follow(panel);
}

/**
 * Colours the tests of the result in the panel as they end, and loads it again when there is more.
 * @param {HTMLElement} panel
 */
export function follow(panel) {
  stream?.close();
  const result = panel.querySelector("[data-live]");
  if (!(result instanceof HTMLElement)) return;
  const { id, status, running } = result.dataset;
  const events = (stream = new EventSource(`/api/v1/submissions/${id}/events`));
  const reload = async () => {
    events.close();
    const html = await fragment(`/submissions/${id}/result`).catch(() => null);
    if (stream !== events) return;
    if (html) show(panel, html);
    else setTimeout(reload, 2000);
  };
  events.addEventListener("running", () => {
    result.querySelector(".verdict")?.replaceChildren(running ?? "");
    for (const cell of result.querySelectorAll(".tests li")) cell.removeAttribute("class");
  });
  events.addEventListener("test", (event) => {
    const { test, verdict } = JSON.parse(event.data);
    result.querySelectorAll(".tests li")[test]?.setAttribute("class", verdict);
  });
  events.addEventListener(status === "done" ? "settled" : "done", reload);
  // The browser gives up for good if a proxy answers while the service restarts.
  events.addEventListener("error", () => {
    if (events.readyState === EventSource.CLOSED) setTimeout(reload, 2000);
  });
}

/**
 * Loads the page's content again every two seconds, for as long as it asks to be.
 * @param {HTMLElement} main
 */
export function refresh(main) {
  let last = "";
  const timer = setInterval(async () => {
    if (!main.querySelector("[data-refresh]")) return clearInterval(timer);
    const html = document.hidden ? last : await fragment(location.href).catch(() => last);
    if (html === last) return;
    main.innerHTML = last = html;
    enhance(main);
  }, 2000);
}
