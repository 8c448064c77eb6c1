import type { ErrorEvent } from '../../types.js';

/** Open events are written again with each commit, so they are few and soon final. */
const MAX_MS = 30_000;
const MAX_LINES = 2000;
const MAX_EVENTS = 50;
const MAX_CHARS = 64_000;
const UNPLACED_MS = 3000;
const MAX_UNPLACED = 4;

/**
 * Errors that readers see, but that can still be withdrawn.
 * Many test runners say nothing before their totals, and only those show that the errors above were provoked by tests.
 * So the first errors that a build survives stay open. Later, only the latest ones with no place do, and briefly:
 * the next may tell the same in full.
 */
export class ProvisionalErrors {
  private held: ErrorEvent[] = [];
  private chars = 0;
  private holds: 'first' | 'unplaced' | 'none' = 'first';

  constructor(private readonly publish: (event: ErrorEvent) => void) {}

  get events(): ErrorEvent[] {
    return this.held.map((event) => ({ ...event, provisional: true }));
  }

  get ended(): boolean {
    return this.holds !== 'first';
  }

  add(event: ErrorEvent): void {
    if (this.holds === 'none' || (this.ended && event.file !== null)) return this.publish(event);
    this.held.push(event);
    if (this.ended && this.held.length > MAX_UNPLACED) this.publish(this.held.shift()!);
    else if (this.held.length > MAX_EVENTS || (this.chars += event.text.length) > MAX_CHARS) this.end();
  }

  /** Takes back some of its events. */
  withdraw(test: (event: ErrorEvent) => boolean): ErrorEvent[] {
    const taken = this.held.filter(test);
    this.held = this.held.filter((event) => !taken.includes(event));
    return taken;
  }

  expire(now: number, lineIndex: number): void {
    const first = this.held[0];
    if (first && (now - first.time >= MAX_MS || lineIndex - (first.lineIndex ?? 0) > MAX_LINES)) this.end();
    if (this.ended)
      for (const event of this.withdraw(({ time }) => now - time >= UNPLACED_MS)) this.publish(event);
  }

  /** No totals of tests can withdraw its events any more. */
  end(): void {
    if (this.ended) return;
    this.holds = 'unplaced';
    for (const event of this.held.splice(0)) this.add(event);
  }

  /** Makes its events final, and all later ones at once. */
  close(): void {
    this.holds = 'none';
    for (const event of this.held.splice(0)) this.publish(event);
  }
}
