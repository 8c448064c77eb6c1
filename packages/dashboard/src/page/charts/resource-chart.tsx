import type { VNode } from 'preact';
import type { SeriesReply } from '../../replies.js';
import { bytes, percent } from '../parts/amounts.js';
import { Plot, roundSteps, type PlotProps } from './plot.js';

const KINDS = {
  cpu_percent: { label: 'CPU over time', format: percent, steps: roundSteps(1), hue: 'hue-0' },
  memory_bytes: {
    label: 'Memory over time',
    format: bytes,
    steps: [...roundSteps(2 ** 20).slice(0, 8), 2 ** 29, ...roundSteps(2 ** 30)],
    hue: 'hue-1',
  },
};

type Props = Pick<PlotProps, 'height'> & { series: SeriesReply; kind: keyof typeof KINDS };

export function ResourceChart({ kind, ...props }: Props): VNode {
  const { hue, ...look } = KINDS[kind];
  const samples = props.series[kind];
  // A sample describes the time that led up to it.
  const nearest = (index: number) => samples.slice(index).find((value) => value !== null) ?? null;
  return (
    <Plot
      {...props}
      {...look}
      values={[samples]}
      describe={(index) => (nearest(index) === null ? 'no sample' : look.format(nearest(index)!))}
      draw={(colour) => [
        {
          stroke: colour(hue),
          fill: `${colour(hue)}22`,
          width: 1.5,
          spanGaps: true,
          points: { show: ({ data }) => [...data[1]!].filter((value) => value !== null).length < 3 },
        },
      ]}
    />
  );
}
