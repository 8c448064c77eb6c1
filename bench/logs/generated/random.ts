/** Seeded, so that every run measures the same bytes. */
export class Random {
  #state = 0x2545f491;

  /** Xorshift. */
  below(limit: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }

  chance(percent: number): boolean {
    return this.below(1000) < percent * 10;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  /** By Zipf's law: the nth is about n times as rare as the first. */
  favour<T>(choices: readonly T[]): T {
    return choices[Math.floor((choices.length + 1) ** (this.below(1e6) / 1e6)) - 1]!;
  }

  digits(length: number, base = 10): string {
    let text = '';
    while (text.length < length) text += this.below(base).toString(base);
    return text;
  }

  uuid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.digits(length, 16)).join('-');
  }
}
