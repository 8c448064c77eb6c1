import type { Run } from '@console-mcp/core';
import type { ComponentChildren, VNode } from 'preact';
import type { SeriesReply } from '../../replies.js';
import { LevelChart, STACK } from '../charts/level-chart.js';
import { ResourceChart } from '../charts/resource-chart.js';
import { go } from '../data/address.js';
import { useLive } from '../data/use-live.js';
import { Link } from '../parts/link.js';
import { GitState, RunDuration, RunStatus } from '../parts/run-status.js';
import { bytes, compact, percent } from '../parts/amounts.js';
import { RestartButton } from './restart-button.js';

const HEIGHT = 130;

export function RunDetail({ run }: { run: Run }): VNode {
  const series = useLive<SeriesReply>('series', { run_id: run.id, points: 90 }).data;
  const logs = { view: 'logs', process: run.name, run: run.id };
  const { resources } = run;
  const usage = (kind: 'cpu_percent' | 'memory_bytes', title: string, format: (value: number) => string) => (
    <Figure
      title={title}
      note={resources && `${format(resources[kind])} · peak ${format(resources[`peak_${kind}`])}`}
    >
      {!resources && <p>{run.status === 'running' ? 'No samples yet' : 'This run was not sampled'}</p>}
      {resources && series && <ResourceChart kind={kind} series={series} height={HEIGHT} />}
    </Figure>
  );
  return (
    <section class="run-detail" aria-label={`Run ${run.id}`}>
      <header>
        <h2>
          {run.name} <span class="muted">#{run.id}</span>
        </h2>
        <RunStatus run={run} />
        <span class="muted">
          <RunDuration run={run} />
        </span>
        <span class="actions">
          <Link class="button" to={logs}>
            Show logs
          </Link>
          <Link class="button" to={{ view: 'errors', process: run.name }}>
            Show errors
          </Link>
          <Link class="button" to={{ view: 'compare', process: run.name, run: run.id }}>
            Compare
          </Link>
          <RestartButton run={run} runId={run.id} />
        </span>
      </header>
      <p class="facts">
        <span class="mono strong" title={run.command}>
          $ {run.command}
        </span>
        {run.project && <span title={run.cwd ?? undefined}>{run.project}</span>}
        <GitState {...run} />
        {run.status === 'running' && run.pid !== null && <span>pid {run.pid}</span>}
        {run.parts.map(({ name, status }) => (
          <Link class={status === 'down' ? 'bad' : undefined} to={{ ...logs, part: name ?? undefined }}>
            {name ?? run.name}
            {status === 'down' && ' (down)'}
          </Link>
        ))}
      </p>
      <div class="figures">
        <Figure title="Lines" note={series && <Legend series={series} />}>
          {series && (
            <LevelChart series={series} height={HEIGHT} onPeriod={(period) => go({ ...logs, ...period })} />
          )}
        </Figure>
        {usage('cpu_percent', 'CPU', percent)}
        {usage('memory_bytes', 'Memory', bytes)}
      </div>
    </section>
  );
}

function Figure(props: { title: string; note: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <figure>
      <figcaption>
        <strong>{props.title}</strong>
        {props.note}
      </figcaption>
      <div class="figure-body">{props.children}</div>
    </figure>
  );
}

function Legend({ series }: { series: SeriesReply }): VNode[] {
  return STACK.toReversed().flatMap((level) => {
    const total = series.lines_by_level[level].reduce((sum, count) => sum + count, 0);
    return total > 0 ? <span class={`legend ${level}`}>{`${compact(total)} ${level}`}</span> : [];
  });
}
