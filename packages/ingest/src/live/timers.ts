/** Named one-shot timers that can all be held back together. */
export class Timers {
  private paused = false;
  private readonly pending = new Map<string, { due: number; timer: NodeJS.Timeout }>();
  private readonly overdue = new Map<string, () => void>();

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Replaces the timer of that name. */
  set(name: string, ms: number, action: () => void): void {
    clearTimeout(this.pending.get(name)?.timer);
    const timer = setTimeout(() => {
      this.pending.delete(name);
      try {
        if (this.paused) this.overdue.set(name, action);
        else action();
      } catch (error) {
        this.onError(error);
      }
    }, ms);
    this.pending.set(name, { due: performance.now() + ms, timer });
  }

  /** Leaves the timer of that name alone if it is due sooner. */
  setWithin(name: string, ms: number, action: () => void): void {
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

  close(): void {
    this.pause();
    for (const { timer } of this.pending.values()) clearTimeout(timer);
  }
}
