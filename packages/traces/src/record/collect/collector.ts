import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TraceRecord } from '@console-mcp/storage';
import { FULL_MARK, SPAN_ACTIONS } from '../protocol.js';
import { Assembler, type Sink } from './assembler.js';
import { Builds } from './builds.js';
import { MAX_RECORDS_VARIABLE, type TraceSpool } from './prepare.js';
import { SpoolReader } from './spool-reader.js';

const BATCH_RECORDS = 2000;
/** Most calls end sooner than this, and are stored once. */
const OPEN_AFTER_MS = 250;
const MAX_NOTICES = 20;
const NOTHING_RECORDED =
  "nothing was traced. Tracing records the functions in a Node.js or Python project's own files; " +
  'not packages, node -e or another runtime, nor a command that drops NODE_OPTIONS or PYTHONPATH.';

export interface TraceBatch {
  /** One with an id that was given before replaces the earlier. */
  records: TraceRecord[];
  /** The ids of records given before that are to be deleted: a hot function's calls that are no longer its latest. */
  dropped: string[];
  /** The latest, from 1. */
  build: number;
  /** For the user. Each is given once. */
  notices: string[];
  /** There may be more to read at once. */
  more: boolean;
}

/** Reads what the processes of a run have recorded, while they run. */
export class TraceCollector {
  readonly #journals = new Map<string, { reader: SpoolReader; assembler: Assembler }>();
  readonly #changed = new Map<string, TraceRecord>();
  readonly #dropped: string[] = [];
  readonly #builds = new Builds();
  readonly #told = new Set<string>();
  readonly #notices: string[] = [];
  #count = 0;
  #full = false;

  readonly #sink: Sink = {
    admit: () => {
      const admitted = ++this.#count <= this.spool.maxRecords;
      if (!admitted) this.#stop();
      return admitted;
    },
    update: (record) => void this.#changed.set(record.rawId, record),
    drop: (rawId) => {
      this.#changed.delete(rawId);
      this.#dropped.push(rawId);
      if (!this.#full) this.#count--;
    },
    notice: (text) => {
      if (this.#told.has(text) || this.#told.size > MAX_NOTICES) return;
      this.#told.add(text);
      this.#notices.push(this.#told.size > MAX_NOTICES ? 'more files run untraced.' : text);
    },
    full: () => this.#stop(),
  };

  constructor(private readonly spool: TraceSpool) {}

  /** `now` is in epoch milliseconds. Once the program has ended, pass `Infinity` until there is no `more`. */
  read(now: number): TraceBatch {
    const more = this.#readLines();
    const records: TraceRecord[] = [];
    for (const record of this.#changed.values()) {
      const { rawTrace } = record;
      const open = rawTrace.duration === undefined && SPAN_ACTIONS.includes(rawTrace.action);
      if (open && now - rawTrace.timestamp < OPEN_AFTER_MS) continue;
      records.push(open ? { ...record, rawTrace: { ...rawTrace, open } } : record);
      this.#changed.delete(record.rawId);
    }
    if (now === Infinity && !more && this.#count === 0 && this.#told.size === 0)
      this.#sink.notice(NOTHING_RECORDED);
    return {
      records,
      dropped: this.#dropped.splice(0),
      build: this.#builds.at(Infinity),
      notices: this.#notices.splice(0),
      more,
    };
  }

  #readLines(): boolean {
    const { folder } = this.spool;
    // A cleaner of temporary files may have been here.
    const names = new Set(existsSync(folder) ? readdirSync(folder) : []);
    for (const name of names) {
      const [id = '', file] = name.split('.');
      if (file === undefined || this.#journals.has(id)) continue;
      this.#journals.set(id, {
        reader: new SpoolReader(folder, id),
        assembler: new Assembler(id, this.#sink, this.#builds),
      });
    }
    const limit = this.#changed.size + BATCH_RECORDS;
    let more = false;
    for (const [id, journal] of [...this.#journals]) {
      const lines = journal.reader.read(names);
      if (!lines) {
        journal.assembler.checkProcess(Date.now());
        continue;
      }
      more = true;
      for (const line of lines) journal.assembler.push(line);
      // To the back of the queue, so that a busy process does not starve the others.
      this.#journals.delete(id);
      this.#journals.set(id, journal);
      if (this.#changed.size >= limit) break;
    }
    return more;
  }

  #stop(): void {
    if (this.#full) return;
    this.#full = true;
    this.#notices.push(
      `tracing has stopped at the cap for one run (${this.spool.maxRecords} records); the program goes on. ` +
        `Set ${MAX_RECORDS_VARIABLE} to record more.`,
    );
    try {
      writeFileSync(join(this.spool.folder, FULL_MARK), '');
    } catch {
      // Each process stops at the cap by itself, only later.
    }
  }
}
