import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that components and other code can watch. */
export class Observable<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** Gives the function that ends the watching. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useObservable<Value>(observable: Observable<Value>): Value {
  const [, setSeen] = useState(() => ({ value: observable.value }));
  useLayoutEffect(() => observable.watch(() => setSeen({ value: observable.value })), [observable]);
  return observable.value;
}
