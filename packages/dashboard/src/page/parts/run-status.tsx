import type { Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { connection } from '../data/pulse.js';
import { moment, span } from './times.js';

export function statusWords({ status, signal, exit_code }: Run): string {
  if (status === 'ended') return 'ended · exit unknown';
  if (status !== 'failed') return status;
  return signal || exit_code !== null ? `failed · ${signal ?? `exit ${exit_code}`}` : status;
}

export function nameOfRun(run: Run): string {
  return `${run.name} #${run.id} · ${statusWords(run)} · ${moment(run.start_time)}`;
}

export function RunStatus({ run }: { run: Run }): VNode {
  return (
    <span class={`status ${run.status}`}>
      <i class={`dot ${run.status}`} />
      {statusWords(run)}
      {run.cut && ' · output cut'}
    </span>
  );
}

/** It counts on while the run is known to be live. */
export function RunDuration({ run }: { run: Run }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (run.end_time) return;
    const timer = setInterval(() => connection.value === 'live' && setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [run.end_time]);
  const ms = (run.end_time ? Date.parse(run.end_time) : now) - Date.parse(run.start_time);
  return <>{span(run.end_time ? ms : Math.floor(ms / 1000) * 1000)}</>;
}

export function GitState({ branch, commit }: Pick<Run, 'branch' | 'commit'>): VNode | null {
  if (!branch && !commit) return null;
  return (
    <span class="git mono" title={commit ?? undefined}>
      {[branch, commit?.slice(0, 7)].filter(Boolean).join(' @ ')}
    </span>
  );
}
