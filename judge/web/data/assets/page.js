// What every page gains from JavaScript. All but the charts work without it.
import { enhance, follow, refresh } from "./live.js";
import { send } from "./requests.js";

/** @param {HTMLElement} button */
function copy(button) {
  const block = button.closest("figure")?.querySelector("pre");
  if (!block) return;
  const lines = [...block.querySelectorAll("[data-number]")].map((line) => `${line.textContent}\n`);
  // Plain HTTP has no navigator.clipboard, and this works on both.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", lines.join("") || (block.textContent ?? ""));
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  getSelection()?.selectAllChildren(block);
  document.execCommand("copy");
  getSelection()?.removeAllRanges();
  const label = button.dataset.label ?? button.textContent ?? "";
  button.dataset.label = label;
  button.textContent = button.dataset.copy ?? label;
  setTimeout(() => (button.textContent = label), 1500);
}

/** @param {HTMLInputElement} field */
function offerTimeZones(field) {
  field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  field.list?.append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.copy) copy(target);
});

document.addEventListener("submit", (event) => {
  const { dataset } = /** @type {HTMLFormElement} */ (event.target);
  if (dataset.confirm && !confirm(dataset.confirm)) return event.preventDefault();
  if ("stay" in dataset) send(event, async (reply) => location.assign((await reply.json()).location));
});

enhance(document);
const main = document.querySelector("main");
const outcome = document.getElementById("outcome");
const zone = document.querySelector("input[name=zone]");
if (main) refresh(main);
if (outcome) follow(outcome);
if (zone instanceof HTMLInputElement) offerTimeZones(zone);
