import { formatChips, formatNet } from "../lib/i18n";
import { Name } from "./text";
import "./chart.css";

export interface Series {
  name: string;
  /** Evenly spaced, from the left edge. A shorter series ends early. */
  values: readonly number[];
}

interface Props {
  /** Says in words what the lines show, for those who cannot see them. */
  description: string;
  series: readonly Series[];
  /** What the left and right edges stand for, such as two dates. */
  ends: readonly [string, string];
}

const COLOURS = ["#b92d1f", "#1d5a40", "#27508a", "#a8741a", "#8a3a6b", "#2b1810"];
/** Five patterns against six colours: lines differ without colour, and thirty are unlike. */
const DASHES = ["none", "7 4", "1 5", "12 4 1 4", "4 7"];

const strokeOf = (index: number) => ({
  stroke: COLOURS[index % COLOURS.length],
  "stroke-dasharray": DASHES[index % DASHES.length],
});

/** Round numbers, highest first, that span the values and zero. */
function ticksFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const top = Math.ceil(high / step);
  const count = Math.max(1, top - Math.floor(low / step));
  return Array.from({ length: count + 1 }, (_, index) => (top - index) * step);
}

function Legend({ series }: Pick<Props, "series">) {
  return (
    <ul class="chart-legend">
      {series.map(({ name, values }, index) => (
        <li key={index}>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path class="chart-line" d="M2 4h24" {...strokeOf(index)} />
          </svg>
          <Name name={name} /> <b>{formatNet(values.at(-1) ?? 0)}</b>
        </li>
      ))}
    </ul>
  );
}

/** Lines of whole numbers, for a light background. The plot stretches; its words do not. */
export function Chart({ description, series, ends }: Props) {
  const ticks = ticksFor(series.flatMap(({ values }) => values));
  const [top, bottom] = [Math.max(...ticks), Math.min(...ticks)];
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const y = (value: number) => (100 * (top - value)) / (top - bottom);
  const trace = (values: readonly number[]) =>
    values.map((value, index) => `${(100 * index) / last},${y(value)}`).join(" ");
  return (
    <figure class="chart">
      <div class="chart-frame" role="img" aria-label={description}>
        <div class="chart-ticks">
          {ticks.map((tick) => (
            <span key={tick}>{formatChips(tick).replace("-", "−")}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {series.length === 1 && series[0] && (
            <polygon
              class="chart-area"
              points={`0,${y(0)} ${trace(series[0].values)} 100,${y(0)}`}
            />
          )}
          {ticks.map((tick) => (
            <path key={tick} class={tick ? "chart-rule" : "chart-zero"} d={`M0 ${y(tick)}H100`} />
          ))}
          {series.map(({ values }, index) => (
            <polyline key={index} class="chart-line" points={trace(values)} {...strokeOf(index)} />
          ))}
        </svg>
        <div class="chart-ends">
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </div>
      </div>
      {series.length > 1 && <Legend series={series} />}
    </figure>
  );
}
