const { dataset } = /** @type {HTMLElement} */ (document.getElementById("figures"));
/** @type {{problems: {title: string, solved: number, stuck: number}[], progress: {day: string, solved: number}[]}} */
const { problems, progress } = JSON.parse(dataset.figures ?? "");

/** @param {string} name */
const colour = (name) => getComputedStyle(document.body).getPropertyValue(name);

Object.assign(Chart.defaults, {
  color: colour("--faint"),
  borderColor: colour("--line"),
  animation: false,
  maintainAspectRatio: false,
});

const stuckFirst = problems.filter((problem) => problem.solved + problem.stuck > 0).sort((a, b) => b.stuck - a.stuck);
document.getElementById("problems")?.parentElement?.style.setProperty("height", `${6 + 1.8 * stuckFirst.length}rem`);
new Chart("problems", {
  type: "bar",
  data: {
    labels: stuckFirst.map((problem) => problem.title),
    datasets: [
      { label: dataset.stuck, data: stuckFirst.map((problem) => problem.stuck), backgroundColor: colour("--bad") },
      { label: dataset.solved, data: stuckFirst.map((problem) => problem.solved), backgroundColor: colour("--good") },
    ],
  },
  options: {
    indexAxis: "y",
    scales: {
      x: { stacked: true, ticks: { precision: 0 } },
      y: { stacked: true, grid: { display: false }, ticks: { autoSkip: false } },
    },
  },
});

// By the calendar, so that a week with nothing solved shows as flat.
const day = 24 * 60 * 60 * 1000;
const totals = new Map(progress.map((entry) => [Date.parse(entry.day), entry.solved]));
const points = [];
let total = 0;
for (let time = Math.min(...totals.keys()) - day; time <= Math.max(...totals.keys()); time += day) {
  total = totals.get(time) ?? total;
  points.push({ x: new Date(time).toISOString().slice(0, 10), y: total });
}
new Chart("progress", {
  type: "line",
  data: {
    datasets: [
      { data: points, borderColor: colour("--accent"), backgroundColor: colour("--accent-soft"), fill: true, pointRadius: 0 },
    ],
  },
  options: {
    interaction: { intersect: false },
    plugins: { legend: { display: false } },
    scales: { x: { ticks: { maxTicksLimit: 6, maxRotation: 0 } }, y: { beginAtZero: true, ticks: { precision: 0 } } },
  },
});
