import { scrubberOf, type TraceRecord } from '@console-mcp/storage';

/** Outside traces, these keys hold our own constants. Forgetting "error" must not break `level: 'error'`. */
const CONSTANT_KEYS = new Set([
  'level',
  'source',
  'kind',
  'tool',
  'outcome',
  'reached',
  'fingerprint',
  'traits',
  'sendTo',
]);
/** The top three levels are ours: the list, a record and its `rawTrace`. The program's values lie below. */
const OWN_TRACE_LEVELS = 3;

/** The texts that the user has had removed from the store. A live run still holds them in what it has read. */
export class ForgottenTexts {
  private readonly scrubbers: ((text: string) => string)[] = [];

  constructor(texts: readonly string[] = []) {
    for (const text of texts) this.add(text);
  }

  add(text: string): void {
    this.scrubbers.push(scrubberOf(text).scrub);
  }

  /** Redacts them in every string of plain data. Data that has none of them is returned as it is, not copied. */
  readonly scrub = <Data>(data: Data): Data =>
    this.scrubbers.length === 0 ? data : (this.scrubValue(data, Infinity) as Data);

  /** As `scrub`, and also in the keys and numbers of the program's values. */
  scrubTraces(records: readonly TraceRecord[]): readonly TraceRecord[] {
    return this.scrubbers.length === 0
      ? records
      : (this.scrubValue(records, OWN_TRACE_LEVELS) as TraceRecord[]);
  }

  /** `ownLevels` counts the levels of nesting whose keys and numbers are ours. */
  private scrubValue(value: unknown, ownLevels: number): unknown {
    if (typeof value === 'string' || (typeof value === 'number' && ownLevels < 0)) {
      const text = this.scrubText(String(value));
      return text === String(value) ? value : text;
    }
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    const before = Object.entries(value);
    const after = before.map(([key, inner]): [string, unknown] => [
      ownLevels > 0 ? key : this.scrubText(key),
      ownLevels === Infinity && CONSTANT_KEYS.has(key) ? inner : this.scrubValue(inner, ownLevels - 1),
    ]);
    if (after.every(([key, inner], at) => key === before[at]![0] && inner === before[at]![1])) return value;
    return Array.isArray(value) ? after.map(([, inner]) => inner) : Object.fromEntries(after);
  }

  private scrubText(text: string): string {
    return this.scrubbers.reduce((rest, scrub) => scrub(rest), text);
  }
}
