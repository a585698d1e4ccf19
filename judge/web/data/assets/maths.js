for (const formula of document.querySelectorAll("x-equation")) {
  katex.render(formula.textContent ?? "", /** @type {HTMLElement} */ (formula), {
    displayMode: formula.getAttribute("type") === "display",
    throwOnError: false,
    strict: false,
  });
}
