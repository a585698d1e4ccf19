// Colours the programs on a page.

/** @type {Record<string, string>} */
const modes = { c: "text/x-csrc", cpp: "text/x-c++src", java: "text/x-java", python: "text/x-python" };

/** @param {string} language */
export const modeOf = (language) => modes[language] ?? "text/plain";

/** @param {HTMLElement} block */
function colour(block) {
  const numbered = [...block.children];
  const text = numbered.map((line) => line.textContent).join("\n") || (block.textContent ?? "");
  if (text.length > 200_000) return;
  const lines = numbered.length > 0 ? numbered : [block];
  for (const line of lines) line.replaceChildren();
  let index = 0;
  CodeMirror.runMode(text, modeOf(block.dataset.language ?? ""), (token, style) => {
    if (token === "\n" && numbered.length > 0) return index++;
    const span = document.createElement("span");
    span.className = style ? `cm-${style}` : "";
    span.textContent = token;
    lines[index].append(span);
  });
}

for (const block of document.querySelectorAll("pre")) {
  if (block.dataset.language) colour(block);
}
