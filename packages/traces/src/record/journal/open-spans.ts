import type { Span } from './span.js';

/** The calls of hot functions that have begun and are not written. Most end at once, so joining and leaving are cheap. */
export class OpenSpans {
  readonly #spans: Span[] = [];

  get size(): number {
    return this.#spans.length;
  }

  add(span: Span): void {
    span.openAt = this.#spans.push(span) - 1;
  }

  delete(span: Span): void {
    if (span.openAt < 0) return;
    const last = this.#spans.pop()!;
    if (last !== span) this.#spans[(last.openAt = span.openAt)] = last;
    span.openAt = -1;
  }

  /** Removes and gives those that began before a time, the oldest first. */
  takeOlderThan(time: number): Span[] {
    const old = this.#spans.filter(({ start }) => start < time);
    for (const span of old) this.delete(span);
    return old.sort((a, b) => a.start - b.start);
  }
}
