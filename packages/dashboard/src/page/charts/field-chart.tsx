import type { VNode } from 'preact';
import type { FieldSeriesReply } from '../../replies.js';
import type { Query } from '../data/api.js';
import { useLive } from '../data/use-live.js';
import { amount, compact } from '../parts/amounts.js';
import { Complaint } from '../parts/notices.js';
import { Plot, type PlotProps } from './plot.js';

const CURVES = [
  ['max', 'hue-3'],
  ['p95', 'hue-1'],
  ['p50', 'hue-0'],
] as const;

type Props = Pick<PlotProps, 'onPeriod'> & { field: string; filter: Query };

/** A numeric field of the lines that pass the filter, over time. */
export function FieldChart({ field, filter, onPeriod }: Props): VNode {
  const { data, complaint } = useLive<FieldSeriesReply>('field_series', { ...filter, field });
  if (complaint) return <Complaint text={complaint} />;
  const unit = data?.unit ? ` ${data.unit}` : '';
  const describe = (index: number) =>
    data?.max[index] == null
      ? 'no value'
      : CURVES.map(([name]) => `${name} ${amount(data[name][index]!)}${unit}`).join(', ');
  return (
    <figure class="field-chart">
      <figcaption>
        <strong>{field}</strong>
        {data?.cut}
        {CURVES.map(([name, hue]) => (
          <span class={hue}>{name}</span>
        ))}
      </figcaption>
      {data && (
        <Plot
          label={`${field} over time`}
          series={data}
          height={100}
          values={CURVES.map(([name]) => data[name])}
          format={(value) => compact(value) + unit}
          describe={describe}
          onPeriod={onPeriod}
          draw={(colour) =>
            CURVES.map(([, hue]) => ({
              stroke: colour(hue),
              width: 1.5,
              spanGaps: true,
              points: { show: true, size: 3, fill: colour(hue) },
            }))
          }
        />
      )}
    </figure>
  );
}
