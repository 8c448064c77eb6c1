/** Named one-shot timers that can all be held back together. */
export class Timers<Name extends string> {
  paused = false;
  private readonly pending = new Map<Name, { due: number; timer: NodeJS.Timeout }>();
  private readonly overdue = new Map<Name, () => void>();

  /** Replaces the timer of that name. */
  set(name: Name, ms: number, action: () => void): void {
    clearTimeout(this.pending.get(name)?.timer);
    const timer = setTimeout(() => {
      this.pending.delete(name);
      if (this.paused) this.overdue.set(name, action);
      else action();
    }, ms);
    this.pending.set(name, { due: performance.now() + ms, timer });
  }

  /** Leaves the timer of that name alone if it is due sooner. */
  setWithin(name: Name, ms: number, action: () => void): void {
    if ((this.pending.get(name)?.due ?? Infinity) > performance.now() + ms) this.set(name, ms, action);
  }

  pause(): void {
    this.paused = true;
  }

  resume(): void {
    this.paused = false;
    for (const [name, action] of this.overdue) this.set(name, 0, action);
    this.overdue.clear();
  }
}
