import { ANY_FUNCTION } from '../protocol.js';
import { headlineOf, isError, stackOf } from './errors.js';
import type { LiveSite, Records } from './records.js';
import { REDACTED } from './secrets.js';
import { MAX_NAME_CHARS, MAX_STACK_CHARS, MAX_STRING_CHARS } from './limits.js';
import type { Span } from './span.js';
import type { UnpackedSecrets } from './unpacked-secrets.js';

const MAX_PARAMS = 20;
/** Past this length, further variables are left out. */
const MAX_LOCALS_CHARS = 4000;
const MAX_WAITING_ERRORS = 1000;
const MAX_WAITING_RESULTS = 256;

/** Writes the start and the end of function calls. */
export class CallRecords {
  /** The names of functions whose results some module gives a secret's name. */
  readonly secretSources = new Set<unknown>();
  /**
   * Errors whose stacks are still to be read, each with the calls that it ended. V8 formats a stack when it is first
   * read, so reading it at once would keep out a message that a `catch` further up is about to set.
   */
  readonly #errors = new Map<object, number[]>();
  /** The first call that each error ended. It tells a rethrow from another error with the same words. */
  readonly #identities = new WeakMap<object, number>();
  /** Results that the caller may be about to give a secret's name, as in `const password = read()`. */
  readonly #results: { seq: number; value: unknown; json: string | undefined }[] = [];
  /** What the latest pattern took. A function's parameters are unpacked just before it is entered. */
  #unpacked: UnpackedSecrets | undefined;
  #test = { name: '', json: '' };

  constructor(
    private readonly records: Records,
    private readonly onWaiting: () => void,
  ) {}

  paramsOf(site: LiveSite, given: ArrayLike<unknown>): string {
    if (site.operation) return (given[0] as () => string)();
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
    if (site.unpacks && this.#unpacked) json = this.#unpacked.hideAll(json);
    return count < args.length ? `${json},"[${args.length - count} more]"` : json;
  }

  /** The fields of a JSON object. A variable that holds a function tells nothing. */
  localsOf({ locals = [] }: LiveSite, values: readonly unknown[]): string {
    const { secrets, snapshots } = this.records;
    // Secrets first, since another variable may hold one of them.
    for (const [index, [, secret]] of locals.entries()) if (secret) secrets.conceal(values[index]);
    let json = '';
    for (const [index, [name, secret]] of locals.entries()) {
      if (typeof values[index] === 'function' || json.length > MAX_LOCALS_CHARS) continue;
      json += `${json && ','}${secrets.text(name, MAX_NAME_CHARS)}:${snapshots.of(values[index], secret)}`;
    }
    return json;
  }

  /** Gives the record's number, or 0 past the cap. */
  writeStart({ site, test, late, time }: Span, parent: number, params: string): number {
    if (test !== undefined && test !== this.#test.name)
      this.#test = { name: test, json: `,"test":${this.records.secrets.text(test, MAX_STRING_CHARS)}` };
    const more = `${test === undefined ? '' : this.#test.json}${late ? ',"copiedLate":true' : ''}`;
    return this.records.add(
      site,
      parent,
      site.operation ? params + more : `"params":[${params}]${more}`,
      time,
    );
  }

  writeEnd(span: Span, threw: boolean, value: unknown, json?: string): void {
    const { site, seq } = span;
    const head = `${seq},${durationJson(span.duration ?? 0)},${durationJson(span.selfDuration)}`;
    const { lines, secrets, snapshots } = this.records;
    if (span.thrown?.locals) lines.add(`["locals",${seq},{${span.thrown.locals}}]\n`, Date.now());
    if (threw) return this.#writeError(seq, head, value);
    if (site.operation) return lines.add(`["result",${head},{${value}}]\n`, Date.now());
    const isText = typeof value === 'string';
    // `getToken` returns a secret; `checkPassword` does not.
    const shown = isText && site.secret ? snapshots.of(value, true) : json;
    const mayHoldSecret =
      this.secretSources.has(site.fields?.functionName) ||
      (typeof value === 'object' && this.secretSources.has(ANY_FUNCTION));
    if (!secrets.on || !(isText || mayHoldSecret))
      return lines.add(`["result",${head},${shown ?? snapshots.of(value)}]\n`, Date.now());
    lines.add(`["result",${head}]\n`, Date.now());
    this.#results.push({ seq, value, json: isText ? shown : (shown ?? snapshots.of(value)) });
    if (lines.urgent) this.writeResults();
    else if (this.#results.length > MAX_WAITING_RESULTS) this.writeResults(MAX_WAITING_RESULTS / 2);
    this.onWaiting();
  }

  conceal(value: unknown): void {
    for (const result of this.#results) if (result.value === value) result.json = REDACTED;
  }

  concealUnpacked(unpacked: UnpackedSecrets): void {
    this.#unpacked = unpacked;
    const latest = this.#results.at(-1)?.value;
    for (const result of this.#results) {
      result.json &&=
        result.value === latest ? unpacked.hideAll(result.json) : unpacked.hideDistinct(result.json);
    }
  }

  writeResults(count: number = this.#results.length): void {
    const { lines, snapshots } = this.records;
    const waiting = this.#results.splice(0, count);
    const text = waiting.map(({ seq, value, json }) => `["value",${seq},${json ?? snapshots.of(value)}]\n`);
    if (count > 0) lines.add(text.join(''), Date.now());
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

  #writeError(seq: number, head: string, thrown: unknown): void {
    const { lines, secrets, snapshots } = this.records;
    const { name, message } = isError(thrown)
      ? headlineOf(thrown)
      : { name: typeof thrown, message: typeof thrown === 'string' ? thrown : snapshots.of(thrown) };
    const error = `{"name":${secrets.text(name, MAX_NAME_CHARS)},"message":${secrets.text(message, MAX_STRING_CHARS)}}`;
    const line = (identity: number): string => `["error",${head},${error},${identity}]\n`;
    if (!isError(thrown)) return lines.add(`${line(0)}["stack",[${seq}],null]\n`, Date.now());
    if (!this.#identities.has(thrown)) this.#identities.set(thrown, seq);
    lines.add(line(this.#identities.get(thrown)!), Date.now());
    const calls = this.#errors.get(thrown) ?? [];
    if (calls.push(seq) === 1) this.#errors.set(thrown, calls);
    if (lines.urgent || this.#errors.size > MAX_WAITING_ERRORS) this.writeStacks(thrown);
    this.onWaiting();
  }
}

function spreadAt(position: number): (value: unknown, index: number) => unknown[] {
  return (value, index) => (index === position && Array.isArray(value) ? value : [value]);
}

/** As `1250e-3`, since whole numbers are much quicker to print than fractions. */
function durationJson(milliseconds: number): string {
  return `${Math.round(milliseconds * 1000)}e-3`;
}

export function rounded(milliseconds: number): number {
  return Math.round(milliseconds * 1000) / 1000;
}
