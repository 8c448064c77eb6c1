import { headlineOf, isError, stackOf } from './errors.js';
import type { LiveSite, Records } from './records.js';
import { MAX_NAME_CHARS, MAX_STRING_CHARS } from './snapshot.js';

const MAX_PARAMS = 20;
const MAX_STACK_CHARS = 4000;
const MAX_WAITING_ERRORS = 1000;

/** Writes the start and the end of function calls. */
export class CallRecords {
  /**
   * Errors whose stacks are still to be read, each with the calls that it ended. V8 formats a stack when it is first
   * read, so reading it at once would keep out a message that a `catch` further up is about to set.
   */
  readonly #errors = new Map<object, number[]>();

  constructor(
    private readonly records: Records,
    private readonly onWaiting: () => void,
  ) {}

  start(site: LiveSite, parent: number, given: ArrayLike<unknown>): number {
    const { secrets, snapshots } = this.records;
    const { restAt = Infinity, secretParams } = site;
    const args =
      site.byParams && site.restAt !== undefined ? Array.from(given).flatMap(spreadAt(restAt)) : given;
    const count = Math.min(args.length, MAX_PARAMS);
    const isSecret = (index: number): boolean =>
      secretParams?.includes(Math.min(index, restAt)) === true ||
      (index === 1 && args.length === 2 && typeof args[0] === 'string' && secrets.isName(args[0]));
    // Secrets first, since another argument may hold one of them.
    if (secretParams)
      for (let index = 0; index < count; index++) if (isSecret(index)) secrets.conceal(args[index]);
    let json = '';
    for (let index = 0; index < count; index++) {
      json += `${index > 0 ? ',' : ''}${snapshots.of(args[index], isSecret(index))}`;
    }
    if (count < args.length) json += `,"[${args.length - count} more]"`;
    return this.records.add(site, parent, `"params":[${json}]`);
  }

  succeed(site: LiveSite, seq: number, duration: number, result: unknown): void {
    // `getToken` returns a secret; `checkPassword` does not.
    const json = this.records.snapshots.of(result, site.secret && typeof result === 'string');
    this.records.lines.add(`["result",${seq},${rounded(duration)},${json}]\n`, Date.now());
  }

  fail(seq: number, duration: number, thrown: unknown): void {
    const { lines, secrets, snapshots } = this.records;
    const { name, message } = isError(thrown)
      ? headlineOf(thrown)
      : { name: typeof thrown, message: typeof thrown === 'string' ? thrown : snapshots.of(thrown) };
    const error = `{"name":${secrets.text(name, MAX_NAME_CHARS)},"message":${secrets.text(message, MAX_STRING_CHARS)}}`;
    const line = `["error",${seq},${rounded(duration)},${error}]\n`;
    if (!isError(thrown)) return lines.add(`${line}["stack",[${seq}],null]\n`, Date.now());
    lines.add(line, Date.now());
    const calls = this.#errors.get(thrown) ?? [];
    if (calls.push(seq) === 1) this.#errors.set(thrown, calls);
    if (lines.urgent || this.#errors.size > MAX_WAITING_ERRORS) this.writeStacks(thrown);
    this.onWaiting();
  }

  /** `inFlight` may still be on its way up, and is left for later unless the process is ending. */
  writeStacks(inFlight?: object): void {
    const { lines, secrets } = this.records;
    for (const [error, calls] of this.#errors) {
      if (error === inFlight && !lines.urgent) continue;
      this.#errors.delete(error);
      const stack = stackOf(error);
      const json = stack === undefined ? 'null' : secrets.text(stack, MAX_STACK_CHARS);
      lines.add(`["stack",[${calls.join()}],${json}]\n`, Date.now());
    }
  }
}

function spreadAt(position: number): (value: unknown, index: number) => unknown[] {
  return (value, index) => (index === position && Array.isArray(value) ? value : [value]);
}

function rounded(milliseconds: number): number {
  return Math.round(milliseconds * 1000) / 1000;
}
