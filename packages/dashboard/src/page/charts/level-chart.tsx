import type { VNode } from 'preact';
import uPlot from 'uplot';
import type { SeriesReply } from '../../replies.js';
import { amount, compact } from '../parts/amounts.js';
import { span } from '../parts/times.js';
import { Plot, roundSteps, type PlotProps } from './plot.js';

/** From the top of a bar to its foot, where a few errors are easiest to see. */
export const STACK = ['debug', 'info', 'warn', 'error'] as const;

type Props = Pick<PlotProps, 'height' | 'onPeriod'> & { series: SeriesReply; only?: string };

/** Stacked bars. Each level is drawn up to its running total, over the levels above it. */
export function LevelChart({ only, ...props }: Props): VNode {
  const count = (level: (typeof STACK)[number], index: number) =>
    only === undefined || only === level ? props.series.lines_by_level[level][index]! : 0;
  const totals = STACK.map((_, depth) =>
    props.series.lines_by_level.info.map((_, index) =>
      STACK.slice(depth).reduce((sum, level) => sum + count(level, index), 0),
    ),
  );
  const describe = (index: number) =>
    STACK.toReversed()
      .flatMap((level) => (count(level, index) > 0 ? `${amount(count(level, index))} ${level}` : []))
      .join(', ') || 'no lines';
  return (
    <Plot
      {...props}
      label="Lines by level over time"
      values={totals}
      format={compact}
      unit={`lines per ${span(props.series.step_ms)}`}
      steps={roundSteps(1)}
      describe={describe}
      draw={(colour) =>
        STACK.map((level) => ({
          fill: colour(`bar-${level}`),
          width: 0,
          points: { show: false },
          paths: uPlot.paths.bars!({ size: [1, 24], gap: 1 }),
        }))
      }
    />
  );
}
