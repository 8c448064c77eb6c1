import type { Source } from '@console-mcp/core';
import type { Piece, ToWriter } from './messages.js';

/** With this much waiting, a writer that is making progress holds the child back. */
const HOLD_BYTES = 2 << 20;
/** With this much waiting, output is counted and dropped. */
const MAX_BYTES = 64 << 20;
const PACKET_BYTES = 1 << 18;
/** About what a piece costs beside its bytes. */
const PIECE_BYTES = 32;
const GATHER_MS = 8;
const NEWLINE = 10;

/** The bounded queue to the writer thread. It gathers small writes, since a message costs more than a line. */
export class OutputQueue {
  private readonly buffer = Buffer.allocUnsafeSlow(PACKET_BYTES);
  private pieces: Piece[] = [];
  private length = 0;
  private timer: NodeJS.Timeout | undefined;
  /** The cost of each packet that the writer has not taken yet, and their sum. */
  private readonly costs: number[] = [];
  private waiting = 0;
  private readonly gaps = new Map<Source, { lines: number; midLine: boolean }>();

  constructor(private readonly send: (message: ToWriter, transfer?: ArrayBuffer[]) => void) {}

  get empty(): boolean {
    return this.waiting === 0;
  }

  get long(): boolean {
    return this.waiting >= HOLD_BYTES;
  }

  write(source: Source, bytes: Buffer, time: number): void {
    const overflowing = this.waiting >= MAX_BYTES || this.gaps.has(source);
    let rest = overflowing ? this.drop(source, bytes, time) : bytes;
    while (rest.length > 0) {
      const copied = rest.copy(this.buffer, this.length);
      rest = rest.subarray(copied);
      this.length += copied;
      const last = this.pieces.at(-1);
      if (last?.source === source && last.time === time) last.end = this.length;
      else this.pieces.push({ source, time, end: this.length });
      if (this.length === PACKET_BYTES) this.flush();
    }
    if (this.length > 0) this.timer ??= setTimeout(() => this.flush(), GATHER_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.length === 0) return;
    const bytes = new Uint8Array(this.buffer.subarray(0, this.length));
    const cost = this.length + this.pieces.length * PIECE_BYTES;
    this.costs.push(cost);
    this.waiting += cost;
    this.send({ type: 'output', bytes, pieces: this.pieces }, [bytes.buffer]);
    this.pieces = [];
    this.length = 0;
  }

  /** The writer has taken the oldest packet. */
  taken(time: number): void {
    this.waiting -= this.costs.shift() ?? 0;
    if (this.long) return;
    for (const [source, { midLine }] of this.gaps) if (!midLine) this.closeGap(source, time);
  }

  end(time: number): void {
    for (const source of this.gaps.keys()) this.closeGap(source, time);
    this.flush();
  }

  /** Gives what can be kept. That starts on a new line, so that no half of a secret gets past redaction. */
  private drop(source: Source, bytes: Buffer, time: number): Buffer {
    const gap = this.gaps.get(source) ?? { lines: 0, midLine: false };
    this.gaps.set(source, gap);
    const hasRoom = this.waiting < MAX_BYTES / 2;
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
      gap.lines++;
      gap.midLine = false;
      if (!hasRoom) continue;
      this.closeGap(source, time);
      return bytes.subarray(at + 1);
    }
    gap.midLine = bytes.at(-1) !== NEWLINE;
    return bytes.subarray(bytes.length);
  }

  private closeGap(source: Source, time: number): void {
    const { lines, midLine } = this.gaps.get(source)!;
    this.gaps.delete(source);
    this.flush();
    this.send({ type: 'dropped', source, lines: lines + Number(midLine), time });
  }
}
