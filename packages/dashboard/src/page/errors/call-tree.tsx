import type { ErrorGroup } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useLive } from '../data/use-live.js';
import { forPeople } from '../data/wording.js';

/** The calls that led to a traced error, as get_call_tree gives them. */
export function CallTree({ group }: { group: ErrorGroup }): VNode | null {
  const query = { run_id: group.process_id, error: group.fingerprint };
  const { data, complaint } = useLive<{ text: string }>('call_tree', query, { leastPauseMs: 5000 });
  if (!data) return complaint ? <p class="muted">{complaint}</p> : null;
  const [heading, ...calls] = data.text.split('\n');
  const thrower = calls.findLastIndex((call) => / threw \S+: /.test(call));
  return (
    <section aria-label="Call tree">
      <p class="muted">{heading?.split(' · ').map(forPeople).join(' · ')}</p>
      <pre class="trace" tabIndex={0}>
        {calls.map((call, index) => (
          <span class={index === thrower ? 'own' : undefined}>{`${call}\n`}</span>
        ))}
      </pre>
    </section>
  );
}
