import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import type { Steps } from '../../replies.js';
import { useObservable } from '../data/observable.js';
import { clock, moment, shortDay } from '../parts/times.js';
import { theme } from '../shell/theme.js';

const DAY_MS = 86_400_000;
/** A young run's few bars should not fill the width. */
const LEAST_STEPS = 30;
/** An axis needs a height even where every value is 0. */
const LEAST_HEIGHT = 1e-9;
/** None is far above the one before, so that even a narrow chart has a labelled time. */
const TIME_MARKS_MS = [
  ...[1, 2, 5, 10, 15, 30].flatMap((count) => [count * 1000, count * 60_000]),
  ...[1, 2, 3, 6, 12].map((hours) => hours * 3_600_000),
  ...[1, 2, 5, 10, 15, 30, 60, 120, 180, 365, 730, 1825, 3650].map((days) => days * DAY_MS),
].sort((a, b) => a - b);

export interface Period {
  since: string;
  until: string;
}

export interface PlotProps {
  label: string;
  series: Steps;
  values: (number | null)[][];
  /** How each list of values is drawn. `colour` gives the value of a CSS variable. */
  draw(colour: (name: string) => string): uPlot.Series[];
  format(value: number): string;
  /** What the vertical axis counts, where its labels do not say. */
  unit?: string;
  /** The steps that the marks of the vertical axis may have, if not any round number. */
  steps?: number[];
  /** What the pointer is told about the values at an index. */
  describe(index: number): string;
  height: number;
  onPeriod?(period: Period): void;
}

/** A chart over time, which fills the width that it is given. */
export function Plot(given: PlotProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>();
  // A live chart stands still while a period is being dragged on it.
  const [dragging, setDragging] = useState(false);
  const latest = useRef(given);
  if (!dragging) latest.current = given;
  const props = latest.current;
  const { series, values, height } = props;
  const [hover, setHover] = useState<number | null>(null);
  const times = values[0]!.map((_, index) => timeAt(series, index + 0.5));

  useLayoutEffect(() => {
    const box = element.current!;
    const chart = new uPlot(
      { ...optionsOf(latest, setHover, setDragging), width: box.clientWidth, height },
      [times, ...values],
      box,
    );
    plot.current = chart;
    const observer = new ResizeObserver(() => chart.setSize({ width: box.clientWidth, height }));
    observer.observe(box);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [useObservable(theme)]);
  useLayoutEffect(() => plot.current!.setData([times, ...values]), [series, values.join()]);

  return (
    <div class="plot">
      <div ref={element} role="img" aria-label={props.label} />
      {props.unit && <span class="unit">{props.unit}</span>}
      {hover !== null && hover < times.length && (
        <span class={hover > times.length / 2 ? 'readout' : 'readout right'}>
          {moment(timeAt(series, hover))} · {props.describe(hover)}
        </span>
      )}
    </div>
  );
}

function optionsOf(
  props: { current: PlotProps },
  onHover: (index: number | null) => void,
  onDrag: (dragging: boolean) => void,
) {
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string) => style.getPropertyValue(`--${name}`);
  const axis = { stroke: colour('muted'), font: `11px ${style.fontFamily}`, ticks: { show: false } };
  const { draw, format, steps, onPeriod } = props.current;
  const edge = (index: number) => timeAt(props.current.series, index);
  return {
    ms: 1,
    legend: { show: false },
    padding: [8, 8, 0, 0],
    series: [{}, ...draw(colour)],
    scales: {
      x: { range: ({ data }) => [edge(0), edge(Math.max(LEAST_STEPS, data[0].length))] },
      y: {
        range: (_chart, min, max) => [
          Math.min(0, (min ?? 0) * 1.1),
          Math.max(steps?.[0] ?? LEAST_HEIGHT, (max ?? 0) * 1.1),
        ],
      },
    },
    axes: [
      {
        ...axis,
        size: 20,
        gap: 4,
        space: 64,
        incrs: TIME_MARKS_MS,
        grid: { show: false },
        values: labelTimes,
      },
      {
        ...axis,
        size: 52,
        space: 22,
        incrs: steps,
        grid: { stroke: colour('line'), width: 1 },
        // The label of 0 would touch the first time.
        values: (_chart, marks) => marks.map((mark) => (mark === 0 ? '' : format(mark))),
      },
    ],
    cursor: { y: false, points: { show: false }, drag: { x: Boolean(onPeriod), setScale: false } },
    hooks: {
      setCursor: [({ cursor }) => onHover(cursor.idx ?? null)],
      ready: [(chart) => onPeriod && choosePeriods(chart, props, onDrag)],
    },
  } satisfies Omit<uPlot.Options, 'width' | 'height'>;
}

/** A click chooses one step, and a drag all that it touches. */
function choosePeriods(
  chart: uPlot,
  props: { current: PlotProps },
  onDrag: (dragging: boolean) => void,
): void {
  const indexAt = ({ clientX }: MouseEvent) =>
    chart.posToIdx(clientX - chart.over.getBoundingClientRect().left);
  chart.over.classList.add('choosing');
  chart.over.addEventListener('mousedown', (down) => {
    const finish = (up: MouseEvent) => {
      const { series, onPeriod } = props.current;
      const [first, last] = [indexAt(down), indexAt(up)].sort((a, b) => a - b) as [number, number];
      chart.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
      onDrag(false);
      onPeriod?.({
        since: new Date(timeAt(series, first)).toISOString(),
        until: new Date(timeAt(series, last + 1) - 1).toISOString(),
      });
    };
    if (down.button !== 0) return;
    onDrag(true);
    addEventListener('mouseup', finish, { once: true });
  });
}

function timeAt({ start, step_ms }: Steps, index: number): number {
  return Date.parse(start) + index * step_ms;
}

function labelTimes(chart: uPlot, times: number[], _axis: number, _space: number, stepMs: number): string[] {
  return times.map((time) => {
    // The right edge would cut it.
    if (chart.valToPos(chart.scales.x!.max!, 'x') - chart.valToPos(time, 'x') < 18) return '';
    if (stepMs >= DAY_MS || clock(time) === '00:00:00') return shortDay(time);
    return clock(time).slice(0, stepMs < 60_000 ? 8 : 5);
  });
}

/** 1, 2, 5, 10 and so on, times a unit. */
export function roundSteps(unit: number): number[] {
  return Array.from({ length: 30 }, (_, index) => unit * [1, 2, 5][index % 3]! * 10 ** Math.floor(index / 3));
}
