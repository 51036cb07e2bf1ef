// The class's charts of sums and of gaps, in the colours of `kazuate report --plot`.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
} from "chart.js";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../common/language";
import { type Figures, type Gaps, type Kind, SUMS } from "./figures";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Filler, Legend);
Chart.defaults.color = "#1d2420";
Chart.defaults.font.family = "system-ui, sans-serif";
Chart.defaults.maintainAspectRatio = false;
if (matchMedia("(prefers-reduced-motion)").matches) Chart.defaults.animation = false;

// Each series has its own marker, so that colour is not the only difference.
const LOOKS = {
  A: ["#D55E00", "circle"],
  B: ["#0072B2", "rect"],
  C: ["#000000", "triangle"],
  G: ["#CC79A7", "rectRot"],
  rolled: ["#9CCFB8", "rect"],
} as const;

type Drawing = ChartConfiguration<"line" | "bar", (number | { x: number; y: number })[]>;

export function Charts({ figures }: { figures: Figures }) {
  return (
    <div class="charts">
      <Plot
        title={
          figures.rollsPooled ? say("Two dice make a hill") : say("Our guesses and the theory")
        }
        figures={figures}
        draw={hill}
      />
      {figures.gaps.length ? (
        <Plot title={say("More rolls, smaller gap")} figures={figures} draw={shrinkingGap} />
      ) : (
        <p>{say("The chart of gaps appears when a kit has finished a series of trials.")}</p>
      )}
    </div>
  );
}

function Plot(props: { title: string; figures: Figures; draw: (figures: Figures) => Drawing }) {
  const { title, figures, draw } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"line" | "bar", unknown> | undefined>(undefined);
  useEffect(() => {
    const drawing = draw(figures);
    if (!chart.current) {
      chart.current = new Chart(canvas.current as HTMLCanvasElement, drawing);
      return;
    }
    // Reuse the dataset objects, so that Chart.js animates the change instead of redrawing.
    const before = chart.current.data.datasets;
    chart.current.data.datasets = drawing.data.datasets.map((each) =>
      Object.assign(before.find(({ label }) => label === each.label) ?? {}, each),
    );
    chart.current.options = drawing.options ?? {};
    chart.current.update();
  }, [figures, draw]);
  useEffect(() => () => chart.current?.destroy(), []);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div>
        <canvas ref={canvas} role="img" aria-label={title} />
      </div>
    </figure>
  );
}

function hill({ hills }: Figures): Drawing {
  const datasets = hills.map(({ kind, name, shares }) => ({
    ...look(kind),
    ...(kind === "rolled" && { type: "bar" as const, order: 1, borderWidth: 0 }),
    label: name,
    data: shares,
  }));
  const x = { ...axis(say("Sum of two dice")), offset: true };
  const y = { ...axis(say("Out of 100")), beginAtZero: true };
  return {
    type: "line",
    data: { labels: SUMS, datasets },
    options: { scales: { x: { ...x, grid: { display: false } }, y }, plugins: legend() },
  };
}

function shrinkingGap({ gaps, expected }: Figures): Drawing {
  const kinds = new Map(gaps.map(({ kind, name }) => [kind, name]));
  const datasets = [...kinds].sort().flatMap(([kind, label]) => {
    const points = (y: (each: Gaps) => number) =>
      gaps.filter((each) => each.kind === kind).map((each) => ({ x: each.rolls, y: y(each) }));
    const edge = { pointRadius: 0, borderWidth: 0, backgroundColor: `${LOOKS[kind][0]}26` };
    return [
      { ...look(kind), label, data: points((each) => each.mean) },
      { ...edge, label: `_${kind} low`, data: points((each) => each.middleHalf[0]) },
      { ...edge, label: `_${kind} high`, data: points((each) => each.middleHalf[1]), fill: "-1" },
    ];
  });
  const theory = {
    label: say("C, expected"),
    data: expected,
    borderColor: "#666",
    borderDash: [3, 5],
    pointStyle: "line" as const,
  };
  const title = [say("Rolls in a trial"), say("Bands: the middle half of the trials")];
  return {
    type: "line",
    data: { datasets: [...datasets, theory] },
    options: {
      scales: {
        x: {
          ...axis(title),
          type: "logarithmic",
          min: (expected[0]?.x ?? 10) / 1.2,
          max: (expected.at(-1)?.x ?? 1000) * 1.2,
          afterBuildTicks: (scale) => {
            scale.ticks = expected.map(({ x }) => ({ value: x }));
          },
          ticks: { font, callback: (rolls) => rolls.toLocaleString("en") },
        },
        y: {
          ...axis(say("Mean gap (0 is perfect)")),
          beginAtZero: true,
        },
      },
      plugins: legend(),
    },
  };
}

function look(kind: Kind) {
  const [colour, pointStyle] = LOOKS[kind];
  return { borderColor: colour, backgroundColor: colour, pointStyle, pointRadius: 6 };
}

/** Scales the text with the chart, so that it can be read on a projector. */
function font(context: object) {
  // Chart.js's types omit `chart` from some contexts.
  const { chart } = context as { chart: Chart };
  return { size: Math.max(13, Math.round(chart.width / 34)) };
}

function axis(text: string | string[]) {
  return { title: { display: true, text, font }, ticks: { font, maxRotation: 0 } };
}

function legend() {
  // Leave the edges of the bands out of the legend.
  const filter = ({ text }: { text: string }) => !text.startsWith("_");
  return { legend: { labels: { font, filter, usePointStyle: true, boxHeight: 12, padding: 18 } } };
}
