import type { Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import { address } from '../data/address.js';
import { refilter } from '../data/filter.js';
import { useAction } from '../data/use-action.js';

/** For a live process, or its run `runId`. Where the page names a run, it moves on to the new one. */
export function RestartButton({ run, runId }: { run: Run; runId: number | undefined }): VNode | null {
  const { busy, complaint, run: send } = useAction<{ run: Run | null }>();
  if (run.status !== 'running' && !busy) return null;
  const restart = async () => {
    const { visit } = address.value;
    const reply = await send('restart', {
      process: run.name,
      project: run.root ?? run.project,
      run_id: runId,
    });
    const { place } = address.value;
    if (reply?.run && visit === address.value.visit && (place.run || place.view === 'processes'))
      refilter({ run: reply.run.id });
  };
  return (
    <>
      <button class="button" disabled={busy} title={`Stop ${run.name} and run it again`} onClick={restart}>
        {busy ? 'Restarting…' : 'Restart'}
      </button>
      {complaint && (
        <span class="bad refusal" role="alert">
          {complaint}
        </span>
      )}
    </>
  );
}
