import { copyOf } from '../../remember.js';
import type { ErrorEvent, Wording } from '../../types.js';
import { wordingOf } from './template.js';

const MAX_GROUPS = 2000;
/** Further messages of a group are only counted with the group. */
const MAX_WORDINGS = 10;

/** Counts the different messages that each group of a run has joined, so that none is hidden behind the latest. */
export class Wordings {
  private readonly groups = new Map<string, Map<string, Wording>>();

  /** Gives the last event of each such group its `messages`. Open events are counted only for this once. */
  count(final: readonly ErrorEvent[], open: readonly ErrorEvent[]): void {
    if (this.groups.size > MAX_GROUPS) this.groups.clear();
    tally(final, this.groups);
    const copies = open.map((event) => [keyOf(event), new Map(this.groups.get(keyOf(event)))] as const);
    tally(open, new Map(copies));
  }
}

function tally(events: readonly ErrorEvent[], groups: Map<string, Map<string, Wording>>): void {
  const latest = new Map<string, ErrorEvent>();
  for (const event of events) {
    const key = keyOf(event);
    const group = groups.get(key) ?? new Map<string, Wording>();
    const wording = wordingOf(event.message);
    const known = group.get(wording);
    if (known || group.size < MAX_WORDINGS)
      group.set(wording, { message: copyOf(event.message), count: (known?.count ?? 0) + 1 });
    groups.set(key, group);
    if (group.size > 1) latest.set(key, event);
  }
  for (const [key, event] of latest) event.messages = [...groups.get(key)!.values()];
}

function keyOf({ fingerprint, part }: ErrorEvent): string {
  return part === undefined ? fingerprint : `${fingerprint} ${part}`;
}
