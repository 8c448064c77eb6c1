import { isHint, redact, type Moment } from '@console-mcp/core';
import type { Outbox, RunBatch, SentError, UnsentRun } from '@console-mcp/storage';
import { DocumentsError, type Connection } from '../client.js';
import {
  HINT_MARK,
  RUN_SPAN,
  WEAK_MARK,
  type ErrorDocument,
  type Origin,
  type RunDocument,
} from '../documents.js';
import { linesIndex, takeNumber } from '../set-up.js';
import { indexing, sendBulk } from './bulk.js';
import { EarlierLines } from './earlier-lines.js';
import { withFields } from './lines.js';

const BULK_LINES = 2000;
const BULKS_AT_ONCE = 2;
/** In a flood, the run and its errors are brought up to date this often. A fault repeats no more than one round. */
const ROUND_MS = 2000;
/** A quiet run says this often that it lives. */
const HEARTBEAT_MS = 30_000;
/** Clocks that agree this well are left alone. */
const SAME_CLOCK_MS = 2000;
const BOUNDARIES_KEPT = 100;

/** Sends one run: its lines, then its errors, and last the run itself, which tells readers how far all has come. */
export class RunSender {
  #number = 0;
  #skew = 0;
  #at = 0;
  #forgets = 0;
  #refusedLines = 0;
  #earlier = new EarlierLines();
  #lastSent = { state: '', time: 0 };

  constructor(
    private readonly connection: Connection,
    private readonly outbox: Outbox,
    private readonly clusterSkew: number,
    private readonly onLines: (count: number) => void,
  ) {}

  /** True if more lines are waiting. */
  async sendRound(unsent: UnsentRun, signal?: AbortSignal): Promise<boolean> {
    const { connection, outbox } = this;
    const forgets = outbox.forgets();
    // The fields of a line may come from earlier lines.
    if (forgets !== this.#forgets) [this.#forgets, this.#earlier] = [forgets, new EarlierLines()];
    const refusedBefore = this.#refusedLines;
    const flying: Promise<unknown>[] = [];
    const refusals: string[] = [];
    let batch: RunBatch | undefined;
    let count = 0;
    const deadline = performance.now() + ROUND_MS;
    for (let after = unsent.sent; ; after = batch.position) {
      batch = outbox.read(unsent, after, BULK_LINES);
      if (!batch) break;
      this.#number ||= await this.#register(unsent, batch, signal);
      const isLast = performance.now() > deadline || !batch.more;
      count += batch.lines.length;
      const items = this.#linesOf(unsent, batch);
      while (flying.length >= (isLast ? 1 : BULKS_AT_ONCE)) await flying.shift();
      const refresh = !isLast ? 'false' : batch.run.status === 'running' ? 'wait_for' : 'true';
      const sending = sendBulk(connection, items, refresh, signal).then((reasons) =>
        refusals.push(...reasons),
      );
      // It is awaited in its turn.
      sending.catch(() => {});
      flying.push(sending);
      if (isLast) break;
    }
    await Promise.all(flying);
    if (!batch) return false;

    const stored = count - refusals.length;
    this.#refusedLines += refusals.length;
    const errors = outbox.errors(unsent);
    const document = this.#describe(unsent, batch, errors.open);
    const state = JSON.stringify([
      batch.run.status,
      batch.run.parts,
      batch.run.unrecorded_since,
      document.body.boundaries,
      document.body.checkouts,
      document.body.partial,
      errors,
    ]);
    if (count === 0 && state === this.#lastSent.state && Date.now() - this.#lastSent.time < HEARTBEAT_MS)
      return false;
    const groups = errors.changed.map((error) => {
      const body = this.#place(error, unsent, batch);
      const { fingerprint, part, last } = body;
      const group: ErrorDocument = {
        ...this.#origin(unsent, batch),
        fingerprint: markOf(body) + fingerprint,
        part,
        ...last,
        updated: error.storedAt + this.#skew,
        body,
      };
      return indexing(connection.index('errors'), `${unsent.key}-${error.id}`, group, error.last.position);
    });
    refusals.push(...(await sendBulk(connection, groups, 'true', signal)));
    refusals.push(...(await this.#sendRun(document, batch.position, signal)));
    if (outbox.forgets() !== forgets) {
      this.#refusedLines = refusedBefore;
      return true;
    }
    outbox.addRefusals(connection.destination, refusals);
    outbox.markSent(unsent, batch.position, !document.live);
    this.onLines(stored);
    this.#lastSent = { state, time: Date.now() };
    return batch.more;
  }

  /** A run that is refused whole is sent without its details, so that readers still learn how it ended. */
  async #sendRun(run: RunDocument, version: number, signal?: AbortSignal): Promise<string[]> {
    const { connection } = this;
    const send = (document: RunDocument) =>
      sendBulk(connection, [indexing(connection.index('runs'), run.key, document, version)], 'true', signal);
    const refusals = await send(run);
    if (refusals.length > 0)
      await send({ ...run, body: { ...run.body, boundaries: [], checkouts: [], open: [], partial: [] } });
    return refusals;
  }

  /** Whoever first stores the run fixes its number and its clock, for every later sender. */
  async #register(unsent: UnsentRun, batch: RunBatch, signal?: AbortSignal): Promise<number> {
    const { connection } = this;
    const known = await connection.get<RunDocument>('runs', unsent.key, signal);
    if (known) {
      this.#skew = known.body.skew;
      this.#refusedLines = known.body.refusedLines ?? 0;
      return known.run;
    }
    this.#skew = Math.abs(this.clusterSkew) > SAME_CLOCK_MS ? Math.round(this.clusterSkew) : 0;
    this.#number = await takeNumber(connection, 'runs', signal);
    const first = this.#describe(
      unsent,
      { ...batch, position: batch.start, more: true, boundaries: [], checkouts: [], partial: [] },
      [],
    );
    const created = await connection
      .request('PUT', `/${connection.index('runs')}/_doc/${unsent.key}`, {
        body: first,
        query: { version: 0, version_type: 'external' },
        ignore: [409],
        signal,
      })
      .finally(() => (this.#number = 0));
    return created ? first.run : this.#register(unsent, batch, signal);
  }

  #linesOf(unsent: UnsentRun, batch: RunBatch): string[] {
    const origin = this.#origin(unsent, batch);
    const started = Date.parse(batch.run.start_time) + this.#skew;
    let [stamp, time, index] = ['', 0, ''];
    return batch.lines.map(({ id, part, level, source, timestamp, message: text }) => {
      if (timestamp !== stamp) {
        [stamp, time] = [timestamp, Date.parse(timestamp) + this.#skew];
        index = this.connection.index(linesIndex(Math.max(time, started)));
      }
      const message = unsent.isHistory ? redact(text) : text;
      const at = (this.#at = Math.max(this.#at, time, started));
      const line = { ...origin, id: this.#position(id!, batch), part, level, source, time, at, message };
      const document = withFields(line, this.#earlier.neighboursIn(part));
      this.#earlier.add(line);
      return indexing(index, String(line.id), document);
    });
  }

  #describe(unsent: UnsentRun, batch: RunBatch, open: SentError[]): RunDocument {
    const { run, more } = batch;
    const shift = (time: string | null) => time && new Date(Date.parse(time) + this.#skew).toISOString();
    const unfinished = more && { status: 'running' as const, end_time: null, exit_code: null, signal: null };
    const times = {
      start_time: shift(run.start_time)!,
      end_time: shift(run.end_time),
      rebuild_time: shift(run.rebuild_time),
    };
    const command = unsent.isHistory ? redact(run.command) : run.command;
    return {
      ...this.#origin(unsent, batch),
      key: unsent.key,
      live: more || run.status === 'running',
      updated: Math.round(Date.now() + this.clusterSkew),
      position: this.#position(batch.position, batch),
      parts: run.parts.flatMap(({ name }) => name ?? []),
      body: {
        run: {
          ...run,
          ...times,
          ...unfinished,
          command,
          id: this.#number,
          host: unsent.host,
          dropped_lines: Math.max(run.dropped_lines, unsent.lostLines) + this.#refusedLines,
        },
        skew: this.#skew,
        refusedLines: this.#refusedLines,
        boundaries: batch.boundaries.slice(-BOUNDARIES_KEPT).map((boundary) => ({
          ...this.#moment(boundary, batch),
          end: boundary.end && this.#moment(boundary.end, batch),
          reached: boundary.reached?.upAt
            ? { ...boundary.reached, upAt: boundary.reached.upAt + this.#skew }
            : boundary.reached,
        })),
        checkouts: batch.checkouts.map(({ time, state }) => ({
          time: time + this.#skew,
          state: {
            ...state,
            files: state.files.map((file) => ({ ...file, time: file.time && file.time + this.#skew })),
          },
        })),
        open: open.map((error) => this.#place(error, unsent, batch)),
        partial: batch.partial.map((entry) => ({
          ...entry,
          process_id: this.#number,
          host: unsent.host,
          timestamp: shift(entry.timestamp)!,
          message: unsent.isHistory ? redact(entry.message) : entry.message,
        })),
      },
    };
  }

  #place(error: SentError, { isHistory }: UnsentRun, batch: RunBatch): SentError {
    return {
      ...error,
      ...(isHistory && {
        message: redact(error.message),
        text: redact(error.text),
        title: error.title && redact(error.title),
      }),
      runId: this.#number,
      first: this.#moment(error.first, batch),
      last: this.#moment(error.last, batch),
      logId: error.logId && this.#position(error.logId, batch),
      recent: error.recent.map((moment) => this.#moment(moment, batch)),
    };
  }

  #origin({ host }: UnsentRun, { run }: RunBatch): Origin {
    return { run: this.#number, host, process: run.name, project: run.project, root: run.root };
  }

  #moment<T extends Moment>(moment: T, batch: RunBatch): T {
    return { ...moment, position: this.#position(moment.position, batch), time: moment.time + this.#skew };
  }

  #position(local: number, { start, run }: RunBatch): number {
    if (local - start < RUN_SPAN) return this.#number * RUN_SPAN + Math.max(0, local - start);
    throw new DocumentsError(
      `Run ${run.id} has outlived 100 million lines of this machine, so no more of it is sent. Restart it.`,
    );
  }
}

function markOf(error: SentError): string {
  const role = error.traits?.role;
  return role === 'complaint' || role === 'suspect' ? WEAK_MARK : isHint(error) ? HINT_MARK : '';
}
