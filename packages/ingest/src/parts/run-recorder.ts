import { LogFileDecoder, OutputRecorder } from '@console-mcp/core';
import type { Exit, OutputBatch, RecorderOptions, Source, TerminalSize } from '@console-mcp/core';
import { BrowserRecorder, type BrowserReport, type ReportSource } from './browser-recorder.js';
import { Merger } from './merger.js';

const ENDED = { code: 0, signal: null, stopped: true };

/** Records a run's command, its followed files and its browser each by itself, and gives them as one. */
export class RunRecorder {
  private readonly command: OutputRecorder;
  private readonly files = new Map<string, { recorder: OutputRecorder; decoder: LogFileDecoder }>();
  private readonly reporters = new Map<ReportSource, BrowserRecorder>();
  private readonly merger = new Merger();

  constructor(private readonly options: RecorderOptions) {
    this.command = new OutputRecorder(options);
  }

  get lineCount(): number {
    return this.recorders().reduce((sum, [, { lineCount }]) => sum + lineCount, 0);
  }

  /** `part` names the followed file that the bytes are from. */
  write(source: Source, bytes: Uint8Array, time: number, part?: string): void {
    if (part === undefined) return this.command.write(source, bytes, time);
    let file = this.files.get(part);
    if (!file) {
      const recorder = new OutputRecorder({ ...this.options, command: undefined, timeOf: undefined });
      this.files.set(part, (file = { recorder, decoder: new LogFileDecoder() }));
    }
    file.recorder.write(source, file.decoder.write(bytes), time);
  }

  report(source: ReportSource, report: BrowserReport): void {
    if (!this.reporters.has(source)) this.reporters.set(source, new BrowserRecorder(this.options, source));
    this.reporters.get(source)!.take(report);
  }

  resize(size: TerminalSize): void {
    this.command.resize(size);
  }

  drain(now: number, isPartial = false): OutputBatch {
    return this.merger.merge(
      this.recorders().map(([part, recorder]) => [part, recorder.drain(now, isPartial)]),
    );
  }

  waiting(now: number): boolean {
    return this.recorders().some(([, recorder]) => recorder.waiting(now));
  }

  finish(exit: Exit, now: number): OutputBatch {
    for (const { recorder, decoder } of this.files.values()) recorder.write('file', decoder.end(), now);
    return this.merger.merge(
      this.recorders().map(([part, recorder]) => [
        part,
        recorder.finish(part === undefined ? exit : ENDED, now),
      ]),
    );
  }

  private recorders(): [part: string | undefined, OutputRecorder | BrowserRecorder][] {
    const all: ReturnType<RunRecorder['recorders']> = [[undefined, this.command]];
    for (const [part, { recorder }] of this.files) all.push([part, recorder]);
    return [...all, ...this.reporters];
  }
}
