import type { Piece, ToWriter } from './messages.js';

/** With this much waiting, a writer that is making progress holds the child back. */
const HOLD_BYTES = 2 << 20;
/** With this much waiting, so does one that is not. */
const MAX_BYTES = 64 << 20;
const PACKET_BYTES = 1 << 18;
/** A piece is decoded as one string, and V8 takes new pages from the system for each that is much longer. */
const MAX_JOINED_BYTES = 1 << 16;
/** About what a piece costs beside its bytes. */
const PIECE_BYTES = 32;
const GATHER_MS = 8;

/** The bounded queue to the writer thread. It gathers small writes, since a message costs more than a line. */
export class OutputQueue {
  private readonly buffer = Buffer.allocUnsafeSlow(PACKET_BYTES);
  private pieces: Piece[] = [];
  private length = 0;
  private timer: NodeJS.Timeout | undefined;
  /** The cost of each packet that the writer has not taken yet, and their sum. */
  private readonly costs: number[] = [];
  private waiting = 0;

  constructor(private readonly send: (message: ToWriter, transfer?: ArrayBuffer[]) => void) {}

  get empty(): boolean {
    return this.waiting === 0;
  }

  isFull(stalled: boolean): boolean {
    return this.waiting >= (stalled ? MAX_BYTES : HOLD_BYTES);
  }

  write({ source, part, time }: Omit<Piece, 'end'>, bytes: Buffer): void {
    for (let rest = bytes; rest.length > 0;) {
      const copied = rest.copy(this.buffer, this.length);
      rest = rest.subarray(copied);
      this.length += copied;
      const last = this.pieces.at(-1);
      const fits = this.length - (this.pieces.at(-2)?.end ?? 0) <= MAX_JOINED_BYTES;
      if (fits && last?.source === source && last.part === part && last.time === time) last.end = this.length;
      else this.pieces.push({ source, part, time, end: this.length });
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
  taken(): void {
    this.waiting -= this.costs.shift() ?? 0;
  }
}
