import { compileCondition, type Condition, type FieldValue } from '@console-mcp/core';
import type { Hit, Path, WatchOrder, WatchState } from './protocol.js';

/** With conditions, so many runs of the line are looked at. */
const MAX_TESTED = 5000;
const STATES: readonly WatchState['state'][] = ['set', 'stopped', 'no_code', 'not_loaded'];

export interface WatchRequest {
  file: string;
  line: number;
  /** Paths such as `order.items[0].qty`. With none, the local variables. */
  show: string[];
  where: Condition[];
  limit: number;
}

export interface WatchResult extends Omit<WatchState, 'state'> {
  state: WatchState['state'] | 'unanswered';
  hits: { time: number; function: string; values: Record<string, unknown> }[];
  /** How often the line ran without meeting the conditions. */
  unmatched: number;
  /** Paths in the conditions that never had a value. */
  unknown: string[];
}

/** `order.items[0]["unit price"]` as its steps. Undefined for anything else, such as a call. */
export function parsePath(text: string): Path | undefined {
  const steps = [...text.matchAll(/(?:^|\.)([\p{L}\p{N}_$#]+)|\[(?:(-?\d+)|"([^"\\]*)"|'([^'\\]*)')\]/guy)];
  const isWhole = steps.reduce((length, [step]) => length + step.length, 0) === text.length;
  return isWhole && /^[\p{L}_$]/u.test(text) ? steps.map((step) => step.slice(1).join('')) : undefined;
}

/** What one watch has caught, from all the processes of a run. */
export class Watch {
  readonly order: WatchOrder;
  readonly hits: WatchResult['hits'] = [];
  /** By the agent that told it. */
  readonly states = new Map<object, WatchState>();
  /** Set anew by each call, since each reply promises the whole time. */
  expiry: NodeJS.Timeout | undefined;
  #unmatched = 0;
  readonly #unknown: Set<string>;
  readonly #tests: ((value: FieldValue | undefined) => boolean)[];

  constructor(
    id: number,
    readonly request: WatchRequest,
  ) {
    const { file, line, show, where, limit } = request;
    const paths = [...show, ...where.map(({ field }) => field)].map((text) => parsePath(text)!);
    const maxHits = where.length > 0 ? MAX_TESTED : limit;
    // Only its owner tells that `header[1]` or `setting.value` is a secret.
    const owners = paths.filter((path) => path.length > 1).map((path) => path.slice(0, -1));
    this.order = { id, file, line, paths: [...paths, ...owners], maxHits };
    this.#tests = where.map(compileCondition);
    this.#unknown = new Set(where.map(({ field }) => field));
  }

  get isFull(): boolean {
    return this.hits.length >= this.request.limit;
  }

  /** One process may have the line, where its parent has not loaded the file. */
  get state(): WatchState {
    const told = [...this.states.values()];
    return (
      STATES.map((name) => told.find(({ state }) => state === name)).find(Boolean) ?? { state: 'not_loaded' }
    );
  }

  /** The hit's values are redacted already, so that no condition can guess at a secret. */
  take({ time, function: name, locals = {}, values }: Hit): void {
    const { show, where } = this.request;
    const tested = values.slice(show.length).map(toFieldValue);
    where.forEach(({ field }, at) => tested[at] !== undefined && this.#unknown.delete(field));
    if (!this.#tests.every((test, at) => test(tested[at]))) return void this.#unmatched++;
    const shown = show.length > 0 ? Object.fromEntries(show.map((path, at) => [path, values[at]])) : locals;
    if (!this.isFull) this.hits.push({ time, function: name, values: shown });
  }

  result(): WatchResult {
    const unknown = this.#unmatched > 0 ? [...this.#unknown] : [];
    return { ...this.state, hits: this.hits, unmatched: this.#unmatched, unknown };
  }
}

function toFieldValue(value: unknown): FieldValue | undefined {
  if (value === '[not in scope]' || value === '[Getter]') return undefined;
  if (typeof value === 'object' && value !== null) return JSON.stringify(value);
  // So that `total=NaN` and `user=undefined` can be asked.
  return typeof value === 'string'
    ? value.replace(/^\[(undefined|NaN|-?Infinity)\]$/, '$1')
    : (value as FieldValue);
}
