import type { ErrorGroup, RepeatOutcome } from '@console-mcp/core';
import { describeRebuilds, renderGroupsOf } from '../logs/wait-for-log.js';
import { runHeading } from '../render/runs.js';
import { dotted, inline } from '../render/text.js';
import type { ReproduceReply } from './report.js';

export function renderReproduction(reply: ReproduceReply): string {
  const { outcome, repeat, run, errors, cursor } = reply;
  const heading = dotted(
    describe(repeat, outcome),
    outcome === 'repeated' &&
      repeat.state === 'done' &&
      errors.length === 0 &&
      ((repeat.status ?? 0) >= 500 ? 'it logged no error' : 'no error came meanwhile'),
    run && runHeading(run),
    describeRebuilds(reply.rebuilds ?? []),
    `cursor ${cursor}`,
  );
  const lines = repeat.lines.map((line) => `  | ${inline(line, 500)}`);
  const brief = (group: ErrorGroup): ErrorGroup =>
    repeat.why && group.note?.includes(repeat.why) ? { ...group, note: 'the repeat proves nothing' } : group;
  const groups = renderGroupsOf({ run, errors: errors.map(brief), gone: reply.gone?.map(brief) });
  // The caller has just seen the error that it asks about.
  return [heading, ...lines, ...(outcome === 'needs_confirm' ? [] : groups)].join('\n');
}

function describe({ state, status, ...texts }: RepeatOutcome, outcome: ReproduceReply['outcome']): string {
  const [what, why] = [inline(texts.what, 400), texts.why && inline(texts.why, 500)];
  if (state === 'refused') return `nothing was repeated: ${why}`;
  if (state === 'needs_confirm')
    return `nothing was sent, as it can change data. With confirm: true this is repeated: ${what}${why ? ` (${why})` : ''}`;
  const result = status === undefined ? '' : ` gave ${status}`;
  const verb =
    status !== undefined ? '' : outcome === 'timeout' || state === 'stuck' ? 'began ' : 'repeated ';
  return `${verb}${what}${result}${why ? `, but ${why}` : ''}`;
}
