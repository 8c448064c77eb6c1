import { InputError } from '@console-mcp/core';
import { parseTime } from '@console-mcp/tools';
import type { SummaryFilter } from '@console-mcp/storage';
import type { Flags } from './flag.js';
import { ALL_HOURS } from './flags.js';

const UNIT_SECONDS = { ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

/** A parsed command line. Flags go by their long names, without the dashes. */
export class Input {
  readonly #values: ReadonlyMap<string, string[]>;

  constructor(
    readonly operands: readonly string[],
    values: ReadonlyMap<string, string[]>,
    private readonly flags: Flags,
  ) {
    this.#values = values;
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  text(name: string): string | undefined {
    return this.#values.get(name)?.[0];
  }

  /** The values of a flag that may be repeated. */
  list(name: string): string[] | undefined {
    return this.#values.get(name);
  }

  /** The given flags that were derived from the command's tool, as its arguments. The tool checks them. */
  toolArguments(): Record<string, unknown> {
    const given = [...this.#values].flatMap(([name, values]) => {
      const { argument, value, many } = this.flags[name]!;
      return argument ? [[argument, many ? values : value ? values[0] : true] as const] : [];
    });
    return Object.fromEntries(given);
  }

  /** The same, for a command whose one operand is a process. */
  processArguments(): Record<string, unknown> {
    return { ...this.toolArguments(), process: this.either('process', this.operands[0]) };
  }

  /** A value that may be given as an operand or by a flag. */
  either(name: string, operand: string | undefined): string | undefined {
    if (operand === '') throw new InputError(`The ${name} is empty. Give some text in its place.`);
    if (operand === undefined || !this.has(name)) return operand ?? this.text(name);
    throw new InputError(`Both ${JSON.stringify(operand)} and --${name} are given. Give one of them.`);
  }

  integer(name: string, least: number, most: number = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InputError(`Bad --${name}: ${JSON.stringify(text)}. It takes a whole number ${range}.`);
  }

  timeoutSeconds(): number {
    return readDuration('timeout', this.text('timeout') ?? this.flags.timeout!.fallback!, 's');
  }

  /** `--since` and `--until` in epoch milliseconds. */
  period(): { since?: number; until?: number } {
    const [since, until] = [this.#time('since', 'start'), this.#time('until', 'end')];
    if ((since ?? -Infinity) <= (until ?? Infinity)) return { since, until };
    throw new InputError(
      `--since ${this.text('since')} is later than --until ${this.text('until')}. Swap them.`,
    );
  }

  /** How far back `--hours`, `--since` or `--all` asks to look. */
  hours(): number | undefined {
    const flag = this.oneOf('hours', 'since', 'all');
    if (flag === undefined || flag === 'all') return flag && ALL_HOURS;
    const hours =
      flag === 'hours'
        ? readDuration(flag, this.text(flag)!, 'h')
        : (Date.now() - this.period().since!) / 3600_000;
    if (hours > 0) return hours;
    throw new InputError(`Bad --${flag}: ${JSON.stringify(this.text(flag))}. It must reach into the past.`);
  }

  summaryFilter(): SummaryFilter {
    const match = this.text('match') as SummaryFilter['match'];
    return { project: this.text('project'), tags: this.list('tags'), match, ...this.period() };
  }

  /** Refuses flags that exclude each other, and gives the one that is there. */
  oneOf<Name extends string>(...names: Name[]): Name | undefined {
    const [first, second] = names.filter((name) => this.has(name));
    if (second) throw new InputError(`--${first} and --${second} do not go together. Give one of them.`);
    return first;
  }

  /** Refuses flags that would have no effect. `use` completes "does not apply to". */
  refuse(names: readonly string[], use: string): void {
    const given = names.find((name) => this.has(name));
    if (given) throw new InputError(`--${given} does not apply to ${use}. Leave it out.`);
  }

  #time(name: string, edge: 'start' | 'end'): number | undefined {
    const text = this.text(name);
    const time = text === undefined ? undefined : parseTime(text, edge, Date.now());
    if (text === undefined || time !== undefined) return time;
    throw new InputError(
      `Bad --${name}: ${JSON.stringify(text)}. It takes ISO 8601 (2026-01-05T09:30:00Z), a date (2026-01-05) or an age (15m, 2h, 7d).`,
    );
  }
}

/** Reads `90`, `30s` or `7d` as a number of `unit`, which is also what a bare number means. */
export function readDuration(name: string, text: string, unit: 's' | 'h'): number {
  const [, amount, given = unit] = /^(\d*\.?\d+(?:e-?\d+)?) ?(ms|[smhdw])?$/.exec(text) ?? [];
  if (amount) return (Number(amount) * UNIT_SECONDS[given as keyof typeof UNIT_SECONDS]) / UNIT_SECONDS[unit];
  const accepted =
    unit === 's' ? 'seconds, or a time such as 90s or 5m' : 'hours above 0, or an age such as 30m or 7d';
  throw new InputError(`Bad --${name}: ${JSON.stringify(text)}. It takes ${accepted}.`);
}
