import js from "@eslint/js";
import globals from "globals";

const libraries = { Chart: "readonly", CodeMirror: "readonly", katex: "readonly" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["judge/**"], languageOptions: { globals: { ...globals.browser, ...libraries } } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
