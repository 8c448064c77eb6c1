import { ErrorDetector } from './errors/detector.js';
import { classifyLevelSimply } from './levels/simple.js';
import { LineAssembler } from './lines/assembler.js';
import { mayHaveEscapes, withoutEscapes } from './lines/json-escapes.js';
import { cutPosition } from './lines/row.js';
import type { TerminalSize } from './lines/screen.js';
import type { KnownSecrets } from './redact/known-secrets.js';
import { LineRedactor } from './redact/redact.js';
import { SplitRecords } from './redact/split-records.js';
import type { Exit, Line, OutputBatch, ProjectFiles, Source } from './types.js';

export interface RecorderOptions {
  /** The command's folder, which tells the user's own code from libraries. */
  cwd?: string;
  /** The command line, which may name a runner of several programs. */
  command?: string;
  /** Lets a place be found in a part's folder, and through a source map. */
  files?: ProjectFiles;
  levels?: 'auto' | 'simple';
  /** False stores secrets as printed. */
  redact?: boolean;
  /** Values to redact wherever they appear. */
  secrets?: KnownSecrets;
  /** Reads a line's own time. A line that has none takes the previous line's. */
  timeOf?: (text: string) => number | undefined;
}

interface Stream {
  source: Source;
  assembler: LineAssembler;
  redactor: LineRedactor | null;
  split: SplitRecords | null;
}

/** Lines that are redacted together. */
const BLOCK_LINES = 256;

/** Takes one run's output from bytes to lines, with secrets redacted, levels set and errors folded. */
export class OutputRecorder {
  private readonly streams = new Map<Source, Stream>();
  private readonly detector: ErrorDetector;
  private current: Stream | undefined;
  private readonly lines: Line[] = [];
  /** Finished lines of one stream, with their times, that wait to be redacted together before the call returns. */
  private block: { stream: Stream; texts: string[]; times: number[] } | undefined;
  private lastArrival = 0;
  private ownTime: number | undefined;

  constructor(private readonly options: RecorderOptions = {}) {
    this.detector = new ErrorDetector({ ...options, keepLevels: options.levels === 'simple' });
  }

  write(source: Source, bytes: Uint8Array, time: number): void {
    const stream = this.stream(source);
    // The other stream's finished lines came first, so they cannot wait any longer.
    if (stream !== this.current) this.current?.assembler.settle(time, true);
    this.current = stream;
    stream.assembler.write(bytes, time);
    this.recordBlock();
  }

  /** Tells the size of the terminal that `pty` output is shown on. */
  resize(size: TerminalSize): void {
    this.stream('pty').assembler.resize(size);
  }

  /** How many lines the next batch has so far. */
  get lineCount(): number {
    return this.lines.length;
  }

  /** Whether a full-screen program has drawn text, of which only the last state is recorded. */
  get wasFullScreen(): boolean {
    return [...this.streams.values()].some(({ assembler }) => assembler.wasFullScreen);
  }

  /** Gives what is new since the previous batch. One that `isPartial` must be stored together with the next. */
  drain(now: number, isPartial = false): OutputBatch {
    const streams = [...this.streams.values()];
    for (const { assembler, split } of streams) {
      assembler.settle(now);
      split?.release(now);
    }
    this.recordBlock();
    const findings = this.detector.drain(this.lineClock(now), isPartial);
    const partialLines = streams.flatMap((stream) => this.partialLines(stream, now));
    return { ...findings, lines: this.lines.splice(0), partialLines, fullScreen: this.wasFullScreen };
  }

  /** Whether lines or errors are waiting to become final, so that `drain` is due again even if nothing is written. */
  waiting(now: number): boolean {
    return (
      this.detector.waiting ||
      [...this.streams.values()].some(({ assembler, split }) => assembler.waiting(now) || split?.waiting)
    );
  }

  finish(exit: Exit, now: number): OutputBatch {
    for (const stream of this.streams.values()) if (stream !== this.current) stream.assembler.finish();
    this.current?.assembler.finish();
    for (const { split } of this.streams.values()) split?.release(Infinity);
    this.recordBlock();
    return {
      ...this.detector.finish(exit, this.lineClock(now)),
      lines: this.lines.splice(0),
      partialLines: [],
      fullScreen: this.wasFullScreen,
    };
  }

  private stream(source: Source): Stream {
    const known = this.streams.get(source);
    if (known) return known;
    const redactor = this.options.redact === false ? null : new LineRedactor(this.options.secrets);
    const gather = (printed: string, time: number): void => this.gather(stream, printed, time);
    const split = redactor && new SplitRecords(gather, this.options.secrets);
    const assembler = new LineAssembler(split ? (printed, time) => split.push(printed, time) : gather);
    const stream: Stream = { source, assembler, redactor, split };
    this.streams.set(source, stream);
    return stream;
  }

  private gather(stream: Stream, printed: string, time: number): void {
    const isCut = cutPosition(printed) >= 0;
    if (isCut || this.block?.stream !== stream || this.block.texts.length === BLOCK_LINES) this.recordBlock();
    const block = (this.block ??= { stream, texts: [], times: [] });
    block.texts.push(isCut ? redactStart(stream.redactor, printed) : printed);
    block.times.push(time);
  }

  private recordBlock(): void {
    if (!this.block) return;
    const { stream, texts: printed, times } = this.block;
    this.block = undefined;
    const joined = printed.join('\n');
    const texts = mayHaveEscapes(joined) ? printed.map(withoutEscapes) : printed;
    const redacted = stream.redactor?.lines(texts, texts === printed ? joined : undefined) ?? texts;
    redacted.forEach((text, at) => {
      this.lastArrival = Math.max(this.lastArrival, times[at]!);
      this.ownTime = this.options.timeOf?.(texts[at]!) ?? this.ownTime;
      const line = this.toLine(text, stream.source, this.lastArrival);
      this.detector.push(line);
      this.lines.push(line);
    });
  }

  private toLine(text: string, source: Source, arrival: number): Line {
    const level = this.options.levels === 'simple' ? classifyLevelSimply(text, source) : 'info';
    return { text, level, source, time: this.ownTime ?? arrival };
  }

  private partialLines({ source, assembler, redactor, split }: Stream, now: number): Line[] {
    const lines = split?.waiting ? [] : assembler.unfinished(now);
    // A secret may begin among these lines, which the stream's own redactor has not been given yet.
    const ahead = redactor?.copy() ?? null;
    return lines.map(({ text, time, redrawn }) => {
      const shown = redactStart(ahead, text);
      ahead?.line(withoutEscapes(text));
      const line = this.toLine(shown, source, time);
      const { level, part } = this.detector.peek(shown);
      return {
        ...line,
        ...(this.options.levels !== 'simple' && { level }),
        ...(part && { part }),
        ...(redrawn && { redrawn }),
      };
    });
  }

  /** `now` on the clock of the lines' own timestamps, by which the detector tells how long a program has been quiet. */
  private lineClock(now: number): number {
    return this.ownTime === undefined ? now : this.ownTime + Math.max(0, now - this.lastArrival);
  }
}

/** A line that is unfinished or cut may end in the first half of a secret. */
function redactStart(redactor: LineRedactor | null, printed: string): string {
  const cut = cutPosition(printed);
  const start = withoutEscapes(cut < 0 ? printed : printed.slice(0, cut));
  return (redactor?.partial(start) ?? start) + (cut < 0 ? '' : printed.slice(cut));
}
