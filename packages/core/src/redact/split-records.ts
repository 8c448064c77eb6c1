import { withoutEscapes } from '../lines/json-escapes.js';
import { decodeString } from '../parsing/json.js';
import { commonLength, streamOf } from './json-strings.js';
import type { KnownSecrets } from './known-secrets.js';
import { LineRedactor } from './redact.js';

/** What one record holds of a program's line. */
interface Piece {
  stream: string;
  endsLine: boolean;
  /** The record is `before + text + after`. */
  before: string;
  text: string;
  after: string;
}

interface Held {
  record: string;
  time: number;
  /** Set while the rest of its line is awaited. */
  piece: Piece | undefined;
}

/** Only Docker's `log` and Go's `Output` keep the newline, so only there does its absence show a split line. */
const JSON_PIECE = /("(?:log|Output)" ?: ?")([^"\\]*(?:\\.[^"\\]*)*)"/;
/** Kubernetes marks each piece but the last with `P`. */
const CRI_PIECE = /^\S+ (std(?:out|err)) ([PF])(?: |$)/;
/** Some collectors drop every newline, so a record that looks split may never be continued. */
const MAX_WAIT_MS = 500;
const MAX_HELD = 32;
/** Docker and Kubernetes cut a line every 16 kB, which is at least this many characters. */
const SURELY_CUT = 4096;

/** Holds back a record that ends within a line, so that a secret which the cut divides is redacted in both. */
export class SplitRecords {
  private readonly held: Held[] = [];

  /** `onRecord` gets every line that was pushed, in the same order. */
  constructor(
    private readonly onRecord: (record: string, time: number) => void,
    private readonly known?: KnownSecrets,
  ) {}

  get waiting(): boolean {
    return this.held.length > 0;
  }

  push(record: string, time: number): void {
    const piece = pieceOf(record, this.waiting);
    if (!piece && !this.waiting) return this.onRecord(record, time);
    this.held.push({ record, time, piece });
    if (piece?.endsLine) {
      const line = this.piecesOf(piece.stream);
      if (line.length > 1) this.redactTogether(line);
      for (const one of line) one.piece = undefined;
    }
    this.release(time);
  }

  /** Passes on the records whose line is complete, or that have waited long enough. */
  release(now: number): void {
    for (let first; (first = this.held[0]); this.held.shift()) {
      const { piece, time } = first;
      if (piece && this.held.length <= MAX_HELD && now - time < MAX_WAIT_MS) return;
      if (piece && piece.text.length >= SURELY_CUT)
        this.redactTogether(this.piecesOf(piece.stream).slice(0, 2));
      this.onRecord(first.record, time);
    }
  }

  private piecesOf(stream: string): Held[] {
    return this.held.filter(({ piece }) => piece?.stream === stream);
  }

  /** Each record keeps its own text, and a divided secret is marked in one of them. */
  private redactTogether(line: readonly Held[]): void {
    const pieces = line.map(({ record, piece }) => pieceOf(withoutEscapes(record), true) ?? piece!);
    const texts = pieces.map(({ text, after }) => (after ? (decodeString(text) ?? text) : text));
    const redactUpTo = (count: number): string => {
      const redactor = new LineRedactor(this.known);
      const printed = texts.slice(0, count).join('');
      return printed.replace(/[^\r\n]+/g, (text) => redactor.line(text));
    };
    const whole = redactUpTo(texts.length);
    if (whole === texts.join('')) return;
    let start = 0;
    pieces.forEach(({ before, after }, at) => {
      const end = Math.max(start, commonLength(whole, redactUpTo(at + 1)));
      const text = whole.slice(start, end);
      line[at]!.record = before + (after ? JSON.stringify(text).slice(1, -1) : text) + after;
      start = end;
    });
  }
}

/** Two characters rule out most lines. A record that ends its line is returned only if `withEnds` is set. */
function pieceOf(record: string, withEnds: boolean): Piece | undefined {
  const cri = record[10] === 'T' && CRI_PIECE.exec(record);
  if (cri) {
    const [before, stream = '', mark] = cri;
    if (mark === 'F' && !withEnds) return undefined;
    return { stream, endsLine: mark === 'F', before, text: record.slice(before.length), after: '' };
  }
  const json = record.endsWith('}') && JSON_PIECE.exec(record);
  if (!json) return undefined;
  const [, key = '', text = ''] = json;
  const endsLine = /(?<!\\)(?:\\\\)*\\n$/.test(text.slice(-16));
  if (endsLine && !withEnds) return undefined;
  const start = json.index + key.length;
  const [before, after] = [record.slice(0, start), record.slice(start + text.length)];
  return { stream: streamOf(before + after), endsLine, before, text, after };
}
