import type { TraceRecord } from '@console-mcp/storage';
import { SPAN_ACTIONS, type JournalLine, type StaticFields } from '../protocol.js';
import { isAlive, type Builds } from './builds.js';

/** Five digits in base 36 number more records than the highest cap, and sort as text. */
const SEQ_DIGITS = 5;

/** Where assembled records go. */
export interface Sink {
  /** False past the cap. */
  admit(): boolean;
  /** A record that is new, or has changed. */
  update(record: TraceRecord): void;
  /** A record that is taken back. */
  drop(rawId: string): void;
  notice(text: string): void;
  full(): void;
}

/** Makes documents of one journal's lines. */
export class Assembler {
  readonly #sites = new Map<number, StaticFields>();
  /** Calls that have yet to get their end, or their error's stack. */
  readonly #unfinished = new Map<number, TraceRecord>();
  /** Until it is found to have ended. */
  #pid: number | undefined;

  constructor(
    private readonly journalId: string,
    private readonly sink: Sink,
    private readonly builds: Builds,
  ) {}

  push(line: JournalLine): void {
    switch (line[0]) {
      case 'start':
        this.#pid = line[3];
        return this.builds.noteStart(line[1], line[2], line[3]);
      case 'module':
        return this.builds.noteModule(line[1], line[2]);
      case 'site':
        return void this.#sites.set(line[1], line[2]);
      case 'record':
        return this.#begin(line);
      case 'result':
        this.#amend(line[1], (rawTrace) =>
          Object.assign(
            rawTrace,
            { duration: line[2], selfDuration: line[3] },
            rawTrace.action === 'functionCall' ? { result: line[4] } : line[4],
          ),
        );
        // Without a result, a `value` follows.
        return void (line.length > 4 && this.#unfinished.delete(line[1]));
      case 'value':
        this.#amend(line[1], (rawTrace) => (rawTrace.result = line[2]));
        return void this.#unfinished.delete(line[1]);
      case 'locals':
        return this.#amend(line[1], (rawTrace) => (rawTrace.locals = line[2]));
      case 'error':
        return this.#amend(line[1], (rawTrace) => {
          const [, , duration, selfDuration, { name, message }, identity] = line;
          // It stands in until the error's own stack arrives, and for a thrown value that has none.
          const { functionName, file } = rawTrace;
          const stack = `${name}: ${message}${file ? `\n    at ${functionName} (${file}:${rawTrace.line})` : ''}`;
          Object.assign(rawTrace, { duration, selfDuration, error: { name, message, stack } });
          if (identity) rawTrace.errorId = this.#idOf(identity);
        });
      case 'stack':
        for (const seq of line[1]) {
          const stack = line[2];
          if (stack !== null)
            this.#amend(seq, (rawTrace) => (rawTrace.error = { ...(rawTrace.error as object), stack }));
          this.#unfinished.delete(seq);
        }
        return;
      case 'summary': {
        const [, site, timestamp, totals] = line;
        const id = `${this.journalId}~${site}`;
        const known = this.#sites.get(site);
        const rawTrace = {
          id,
          ...known,
          action: known?.action === 'functionCall' ? 'functionSummary' : `${known?.action}Summary`,
          timestamp,
          build: this.builds.at(timestamp),
          ...totals,
        };
        return this.sink.update({ rawId: id, parentId: null, rawTrace });
      }
      case 'drop':
        for (const seq of line[1]) {
          this.#unfinished.delete(seq);
          this.sink.drop(this.#idOf(seq));
        }
        return;
      case 'notice':
        return this.sink.notice(line[1]);
      case 'full':
        return this.sink.full();
    }
  }

  /** Marks the calls that a process left open, if it has ended. */
  checkProcess(now: number): void {
    if (this.#pid === undefined || this.#unfinished.size === 0 || isAlive(this.#pid)) return;
    this.#pid = undefined;
    for (const [seq, { rawTrace }] of this.#unfinished)
      if (rawTrace.duration === undefined) this.#amend(seq, () => (rawTrace.openUntil = now));
  }

  #begin([, site, seq, parent, timestamp, fields]: Extract<JournalLine, { 0: 'record' }>): void {
    const known = this.#sites.get(site);
    if (!known || !this.sink.admit()) return;
    const id = this.#idOf(seq);
    const rawTrace = Object.assign(
      { id, action: known.action, timestamp, build: this.builds.at(timestamp) },
      known,
      fields,
    );
    const record = { rawId: id, parentId: parent === 0 ? null : this.#idOf(parent), rawTrace };
    if (SPAN_ACTIONS.includes(known.action)) this.#unfinished.set(seq, record as TraceRecord);
    this.sink.update(record as TraceRecord);
  }

  #amend(seq: number, change: (rawTrace: TraceRecord['rawTrace']) => unknown): void {
    const record = this.#unfinished.get(seq);
    if (!record) return;
    change(record.rawTrace);
    this.sink.update(record);
  }

  #idOf(seq: number): string {
    return this.journalId + seq.toString(36).padStart(SEQ_DIGITS, '0');
  }
}
