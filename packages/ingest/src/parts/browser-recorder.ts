import { BROWSER, emptyBatch, fingerprintError, LineRedactor } from '@console-mcp/core';
import type { ErrorEvent, Level, OutputBatch, Rebuild, RecorderOptions, Source } from '@console-mcp/core';

const STEPS_SHOWN = 4;
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 8000;
const MAX_MESSAGE_LENGTH = 500;
const MAX_ERROR_LENGTH = 8000;
const ONLY_A_FILE = /^(?:\w+: |Uncaught \w+: )?\.\/\S+$/;
const CONTROLS = /\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;

/** One thing that has happened in a browser. A text may have several lines. */
export type BrowserReport = { time: number } & (
  | { kind: 'message'; level: Exclude<Level, 'error'>; text: string }
  | { kind: 'error'; text: string; place?: { file: string; line: number; column: number } }
  /** Something that the user did. */
  | { kind: 'step'; text: string }
  /** A hot update begins or, with `page`, a load of that address. */
  | { kind: 'rebuild'; text: string; page?: string }
  | { kind: 'settled' }
);

/** The wrapper's notes on a `reproduce` call take the same path as a browser's messages. Each source is its own part. */
export type ReportSource = Extract<Source, 'browser' | 'reproduce'>;

/** Takes a browser's reports to lines, errors and rebuilds, with secrets redacted. */
export class BrowserRecorder {
  private batch = emptyBatch();
  private count = 0;
  private steps: string[] = [];
  private hasLoaded = false;
  private rebuild: { begun: Rebuild; page: string | undefined } | undefined;

  constructor(
    private readonly options: RecorderOptions,
    private readonly source: ReportSource,
  ) {}

  get lineCount(): number {
    return this.batch.lines.length;
  }

  take(report: BrowserReport): void {
    const { time } = report;
    if (report.kind === 'settled') return this.endRebuild(time, true);
    const lineIndex = this.count;
    const lines = this.clean(report.text);
    const level = report.kind === 'message' ? report.level : report.kind === 'error' ? 'error' : 'info';
    for (const text of lines) this.batch.lines.push({ text, level, source: this.source, time });
    this.count += lines.length;
    if (report.kind === 'error') {
      this.batch.errors.push(this.toError(lines, report.place, lineIndex, time));
    } else if (report.kind === 'step') {
      this.addStep(lines[0]!);
      // After a click, loading the page again is no longer enough to test an error.
      if (this.rebuild) this.rebuild.page = undefined;
    } else if (report.kind === 'rebuild') {
      this.endRebuild(time, false);
      const begun = {
        tool: BROWSER,
        lineIndex,
        time,
        end: null,
        ...(!this.hasLoaded && report.page && { first: true }),
      };
      this.rebuild = { begun, page: report.page && this.clean(report.page)[0] };
      // List the load as a step, or clicks on the earlier page would seem to be on this one.
      if (this.rebuild.page && this.steps.length > 0) this.addStep(`load ${this.rebuild.page}`);
      this.hasLoaded = true;
      this.batch.rebuilds.push(begun);
    }
  }

  drain(): OutputBatch {
    const { batch } = this;
    this.batch = emptyBatch();
    return batch;
  }

  waiting(): boolean {
    return false;
  }

  finish(): OutputBatch {
    return this.drain();
  }

  private addStep(step: string): void {
    this.steps = [...this.steps, step].slice(-STEPS_SHOWN);
  }

  private endRebuild(time: number, hasSettled: boolean): void {
    if (!this.rebuild) return;
    const { begun, page } = this.rebuild;
    this.batch.rebuilds.push({
      ...begun,
      end: { time, outcome: 'unknown', ...(hasSettled && page && { ran: [page] }) },
    });
    this.rebuild = undefined;
  }

  private toError(lines: string[], place: ErrorPlace, lineIndex: number, time: number): ErrorEvent {
    const found = {
      // Next.js begins a build error with a line such as "./app/page.tsx", which is no message.
      message: (lines.find((line) => !ONLY_A_FILE.test(line)) ?? lines[0]!)
        .slice(0, MAX_MESSAGE_LENGTH)
        .toWellFormed(),
      text: lines.join('\n').slice(0, MAX_ERROR_LENGTH).toWellFormed(),
      file: place ? this.clean(place.file)[0]! : null,
    };
    return {
      ...found,
      fingerprint: fingerprintError(found),
      text: this.steps.length > 0 ? `${found.text}\nSteps before: ${this.steps.join(' → ')}` : found.text,
      line: place?.line ?? null,
      column: place?.column ?? null,
      code: null,
      lineIndex,
      time,
      tool: BROWSER,
      // Loading the same page again shows whether it is fixed.
      test: this.rebuild?.page,
    };
  }

  private clean(text: string): string[] {
    const redactor = this.options.redact === false ? undefined : new LineRedactor(this.options.secrets);
    const all = text.toWellFormed().replace(CONTROLS, '').trim().split('\n');
    const lines = all.slice(0, MAX_LINES).map((printed) => {
      const line = redactor?.line(printed) ?? printed;
      const cut = line.length - MAX_LINE_LENGTH;
      return cut > 0 ? `${line.slice(0, -cut).toWellFormed()}… [line cut: ${cut} more characters]` : line;
    });
    return all.length > MAX_LINES ? [...lines, `… [${all.length - MAX_LINES} more lines]`] : lines;
  }
}

type ErrorPlace = Extract<BrowserReport, { kind: 'error' }>['place'];
