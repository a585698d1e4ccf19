// The problem page's editor. Its draft stays in this browser, for each account and problem.
import { modeOf } from "./code.js";
import { show } from "./live.js";
import { fragment, send } from "./requests.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("editor"));
const outcome = /** @type {HTMLElement} */ (document.getElementById("outcome"));
const { source, language, file } = form;
const draftKey = `draft/${form.dataset.draft}`;

function loadDraft() {
  try {
    const draft = JSON.parse(localStorage.getItem(draftKey) ?? "{}");
    source.value = draft.source ?? source.value;
    language.value = draft.language ?? localStorage.getItem("language") ?? language.value;
    language.selectedIndex = Math.max(language.selectedIndex, 0);
  } catch {
    // The browser allows no storage, and the editor starts empty.
  }
}

function saveDraft() {
  editor.save();
  try {
    localStorage.setItem(draftKey, JSON.stringify({ source: source.value, language: language.value }));
    localStorage.setItem("language", language.value);
  } catch {
    // The same, or it is full.
  }
}

/** @param {Response} reply */
async function showOutcome(reply) {
  const isRun = reply.headers.get("Content-Type")?.startsWith("text/html");
  if (!isRun) attempt = Math.random();
  show(outcome, isRun ? await reply.text() : await fragment(`${(await reply.json()).location}/result`));
  outcome.scrollIntoView({ block: "nearest" });
}

loadDraft();
const submit = () => form.requestSubmit();
const editor = CodeMirror.fromTextArea(source, {
  mode: modeOf(language.value),
  theme: "judge",
  lineNumbers: true,
  indentUnit: 4,
  matchBrackets: true,
  screenReaderLabel: source.ariaLabel,
  extraKeys: {
    "Ctrl-Enter": submit,
    "Cmd-Enter": submit,
    Tab: (cm) => cm.execCommand(cm.somethingSelected() ? "indentMore" : "insertSoftTab"),
    Esc: () => form.querySelector("summary")?.focus(),
  },
});

// Pressing Submit again after a lost answer must not make a second submission.
let attempt = Math.random();
form.addEventListener("change", () => (attempt = Math.random()));
editor.on("change", () => {
  attempt = Math.random();
  // What is typed after choosing a file is what is meant.
  file.value = "";
  saveDraft();
});
language.addEventListener("change", () => {
  editor.setOption("mode", modeOf(language.value));
  saveDraft();
});
form.addEventListener("submit", (event) => {
  send(event, showOutcome, { "X-Fragment": "1", "Idempotency-Key": String(attempt) });
});
