import { isDeepStrictEqual } from 'node:util';
import type { Locator } from './elements.js';

export const MAX_STEPS = 30;
const MAX_SPANS = 2000;

/** Something to do again, with the address at which it was done and what it brought about. */
export type Step = { url: string; time: number; effects: readonly string[] } & (
  { type: 'load' } | { type: 'click'; locator: Locator } | { type: 'history'; delta: number }
);

/** What was done in a tab since its page loaded. A change makes a new trail, so that an error can keep its own. */
export interface Trail {
  readonly tabId: string;
  /** The first is the load. It stops growing at one more than `MAX_STEPS`. */
  readonly steps: readonly Step[];
  readonly skipped: readonly string[];
  /** The address that it led to. */
  readonly url: string;
  /** The time of the last step, or of a hot update after it. */
  readonly since: number;
}

/** The trails of the latest errors. They stay in memory. */
export class Trails {
  /** Errors in a row with the same trail share a span, so a page that fails in a loop pushes out no other. */
  private readonly spans: { trail: Trail | undefined; from: number; to: number }[] = [];

  /** Gives the error's time. It is moved on by a millisecond where it would also be that of another trail. */
  noteError(trail: Trail | undefined, now: number): number {
    const last = this.spans.at(-1);
    if (last && isDeepStrictEqual(last.trail, trail)) return (last.to = Math.max(now, last.to));
    const time = Math.max(now, (last?.to ?? 0) + 1);
    if (this.spans.push({ trail, from: time, to: time }) > MAX_SPANS) this.spans.shift();
    return time;
  }

  find(errorTime: number): Trail | undefined {
    return this.spans.find(({ from, to }) => from <= errorTime && errorTime <= to)?.trail;
  }
}

/** As in `click button "Delete" and accept confirm "Sure?"`. */
export function describeStep(step: Step): string {
  const answers = step.effects
    .filter(isAcceptance)
    .map((answer) => ` and ${answer}`)
    .join('');
  if (step.type === 'load') return `load ${pathOf(step.url)}${answers}`;
  if (step.type === 'history') return `go ${step.delta < 0 ? 'back' : 'forward'}${answers}`;
  const { description, text } = step.locator;
  return `click ${description}${text && ` ${JSON.stringify(text)}`}${answers}`;
}

export function mayChangeData({ type, effects }: Step): boolean {
  return type === 'click' || effects.some(isAcceptance);
}

function isAcceptance(effect: string): boolean {
  return effect.startsWith('accept ');
}

/** As in `/cart?page=2#top`. */
export function pathOf(url: string): string {
  return url.replace(/^\w+:\/\/[^/]+/, '');
}
