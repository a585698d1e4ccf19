// What the libraries' own script elements define.
import "codemirror/addon/edit/matchbrackets";
import "codemirror/addon/runmode/runmode";

declare global {
  const Chart: typeof import("chart.js").Chart;
  const CodeMirror: typeof import("codemirror");
  const katex: typeof import("katex").default;
}
