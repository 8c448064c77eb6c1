import type { ErrorEvent } from '../../types.js';

/** Open events are written again with each commit, so they are few and soon final. */
const MAX_MS = 30_000;
const MAX_LINES = 2000;
const MAX_EVENTS = 50;
const MAX_CHARS = 64_000;

/**
 * Many test runners say nothing before their totals, and only those show that the errors above were provoked by tests.
 * So the first errors that a build survives stay open: readers see them, and they can still be withdrawn.
 */
export class ProvisionalErrors {
  private held: ErrorEvent[] = [];
  private chars = 0;
  private over = false;

  constructor(private readonly publish: (event: ErrorEvent) => void) {}

  get events(): ErrorEvent[] {
    return this.held.map((event) => ({ ...event, provisional: true }));
  }

  get ended(): boolean {
    return this.over;
  }

  add(event: ErrorEvent): void {
    if (this.over) return this.publish(event);
    this.chars += event.text.length;
    if (this.held.push(event) > MAX_EVENTS || this.chars > MAX_CHARS) this.end();
  }

  /** Takes back some of its events, and tells how many. */
  withdraw(test: (event: ErrorEvent) => boolean): number {
    const { length } = this.held;
    this.held = this.held.filter((event) => !test(event));
    return length - this.held.length;
  }

  expire(now: number, lineIndex: number): void {
    const first = this.held[0];
    if (first && (now - first.time >= MAX_MS || lineIndex - (first.lineIndex ?? 0) > MAX_LINES)) this.end();
  }

  /** Makes its events final, and all later ones at once. */
  end(): void {
    this.over = true;
    if (this.held.length > 0) for (const event of this.held.splice(0)) this.publish(event);
  }
}
