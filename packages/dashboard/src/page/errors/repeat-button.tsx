import type { ErrorGroup, RepeatOutcome } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../data/use-action.js';
import { forPeople } from '../data/wording.js';
import { ConfirmButton } from '../parts/controls.js';

/** Repeats what caused an error. The verdict is the group's own status, which the list then shows. */
export function RepeatButton({ group }: { group: ErrorGroup }): VNode {
  const { busy, complaint, run } = useAction<{ repeat: RepeatOutcome }>();
  const [outcome, setOutcome] = useState<RepeatOutcome>();
  const repeat = async (confirm: boolean) => {
    setOutcome(undefined);
    const { fingerprint: error, process_name: process, root } = group;
    setOutcome((await run('reproduce', { error, process, root, confirm }))?.repeat);
  };
  return (
    <>
      <button class="button" disabled={busy} title="Repeat what caused it" onClick={() => repeat(false)}>
        {busy ? 'Repeating…' : 'Repeat'}
      </button>
      {(complaint ?? outcome) && (
        <section class="repeat" aria-label="Repeat" aria-live="polite">
          <p class={complaint && 'bad'}>{complaint ?? describe(outcome!)}</p>
          {outcome && outcome.lines.length > 0 && <pre class="trace">{outcome.lines.join('\n')}</pre>}
          {outcome?.state === 'needs_confirm' && <ConfirmButton label="Do it" onClick={() => repeat(true)} />}
        </section>
      )}
    </>
  );
}

function describe({ state, what, status, why }: RepeatOutcome): string {
  if (state === 'refused') return `Nothing was repeated: ${forPeople(why ?? '')}`;
  if (state === 'needs_confirm') return `This can change data: ${what}`;
  const result = status === undefined ? (state === 'done' ? 'was repeated' : 'was begun') : `gave ${status}`;
  return `${what} ${result}${why ? `, but ${forPeople(why)}` : ''}`;
}
