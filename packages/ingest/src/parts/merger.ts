import { mapErrors, renumberError, type Line, type OutputBatch } from '@console-mcp/core';

/** A segment is a source's consecutive lines. Errors and rebuilds can refer to lines this many segments back. */
const REMEMBERED_SEGMENTS = 20_000;

/** Maps one source's line indexes to the run's. */
class Numbering {
  count = 0;
  private segments = [{ own: 0, run: 0 }];
  /** A rebuild is reported at its start and again at its end, and must get the same index both times. */
  readonly rebuilds = new Map<number, number>();

  add(runIndex: number): void {
    const last = this.segments.at(-1)!;
    if (runIndex - last.run !== this.count - last.own) this.segments.push({ own: this.count, run: runIndex });
    if (this.segments.length > 2 * REMEMBERED_SEGMENTS)
      this.segments = this.segments.slice(-REMEMBERED_SEGMENTS);
    this.count++;
  }

  toRun(index: number, runCount: number): number {
    if (index >= this.count) return runCount;
    const segment = this.segments.findLast(({ own }) => own <= index);
    return segment ? segment.run + index - segment.own : 0;
  }
}

/** Joins the batches of a run's sources. Each source but the command is one part. */
export class Merger {
  private readonly numberings = new Map<string | undefined, Numbering>();
  private count = 0;

  merge(sources: readonly [part: string | undefined, OutputBatch][]): OutputBatch {
    if (sources.length === 1) {
      const [, batch] = sources[0]!;
      this.count = this.numberingOf(undefined).count += batch.lines.length;
      return batch;
    }
    const lines = this.interleave(sources);
    const batches = sources.map(([part, batch]) => this.renumber(part, batch));
    return {
      lines,
      errors: batches.flatMap(({ errors }) => errors),
      hints: batches.flatMap(({ hints }) => hints),
      openErrors: batches.flatMap(({ openErrors }) => openErrors),
      rebuilds: batches.flatMap(({ rebuilds }) => rebuilds),
      parts: batches.flatMap(({ parts }) => parts),
      partialLines: batches.flatMap(({ partialLines }) => partialLines),
      fullScreen: batches.some(({ fullScreen }) => fullScreen),
    };
  }

  /** By time, with each source's own order kept. */
  private interleave(sources: readonly [string | undefined, OutputBatch][]): Line[] {
    const all = sources.flatMap(([part, { lines }]) => {
      const numbering = this.numberingOf(part);
      let time = 0;
      return lines.map((line) => {
        if (part !== undefined) line.part = part;
        return { line, numbering, time: (time = Math.max(time, line.time)) };
      });
    });
    all.sort((a, b) => a.time - b.time);
    for (const { numbering } of all) numbering.add(this.count++);
    return all.map(({ line }) => line);
  }

  private renumber(part: string | undefined, batch: OutputBatch): OutputBatch {
    const numbering = this.numberingOf(part);
    const label = part === undefined ? {} : { part };
    const toRun = (lineIndex: number) => numbering.toRun(lineIndex, this.count);
    const rebuilds = batch.rebuilds.map((rebuild) => {
      const lineIndex =
        numbering.rebuilds.get(rebuild.lineIndex) ?? numbering.toRun(rebuild.lineIndex, this.count);
      if (!rebuild.end) numbering.rebuilds.set(rebuild.lineIndex, lineIndex);
      return { ...rebuild, ...label, lineIndex };
    });
    return {
      ...mapErrors(batch, (error) => ({ ...renumberError(error, toRun), ...label })),
      rebuilds,
      parts: part === undefined ? batch.parts : [{ name: part, down: null }],
      partialLines: batch.partialLines.map((line) => ({ ...line, ...label })),
    };
  }

  private numberingOf(part: string | undefined): Numbering {
    if (!this.numberings.has(part)) this.numberings.set(part, new Numbering());
    return this.numberings.get(part)!;
  }
}
