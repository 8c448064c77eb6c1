import type { Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from '../parts/link.js';
import { GitState, RunDuration, statusWords } from '../parts/run-status.js';
import { clock } from '../parts/times.js';
import { plural } from '../parts/amounts.js';

/** A day of test runs should not bury its summaries. */
const RUNS_SHOWN = 6;

export function RunEvents({ runs }: { runs: Run[] }): VNode {
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded || runs.length <= RUNS_SHOWN + 1 ? runs : runs.slice(0, RUNS_SHOWN);
  return (
    <>
      {shown.map((run) => (
        <div key={run.id} class="event">
          <time dateTime={run.start_time}>{clock(run.start_time).slice(0, 5)}</time>
          <i class={`dot ${run.status}`} />
          <div class="facts">
            <Link class="strong" to={{ view: 'logs', process: run.name, run: run.id }} title={run.command}>
              {run.name} <span class="muted">#{run.id}</span>
            </Link>
            <span class={`status ${run.status}`}>{statusWords(run)}</span>
            <span>
              <RunDuration run={run} />
            </span>
            {run.error_lines > 0 && <span>{plural(run.error_lines, 'error line')}</span>}
            <GitState {...run} />
          </div>
        </div>
      ))}
      {shown !== runs && (
        <div class="event">
          <button class="button" onClick={() => setUnfolded(true)}>
            Show {plural(runs.length - shown.length, 'more run')}
          </button>
        </div>
      )}
    </>
  );
}
