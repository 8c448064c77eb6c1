import type { ErrorEvent } from '../../types.js';
import { describe, type Spot } from '../describing/describe.js';
import type { Block } from '../folding/block.js';
import { fingerprintError } from './fingerprint.js';

const MAX_KNOWN_CHARS = 2_000_000;
/** Times, ids and long numbers that are no part of a place, and that no fingerprint holds. */
const VARYING =
  /\d\d:\d\d:\d\d(?:[.,]\d+)?|(?<=[ '"=#])(?<!line )(?=[a-f]{0,30}\d)[\da-f]{4,40}(?:-[\da-f]{4,12}){0,4}\b(?![./])/g;

/** Makes events of blocks. A trace that differs from an earlier one only in its ids is not searched again. */
export class Repeats {
  private readonly known = new Map<string, Spot & { fingerprint: string }>();
  private chars = 0;

  constructor(private readonly cwd: string | undefined) {}

  eventOf(block: Block): ErrorEvent {
    const key = keyOf(block);
    const known = key === undefined ? undefined : this.known.get(key);
    const draft = describe(block, this.cwd, known);
    const fingerprint = known?.fingerprint ?? fingerprintError(draft);
    if (key !== undefined && !known) {
      if ((this.chars += key.length) > MAX_KNOWN_CHARS) this.forget();
      // A copy, as a part of a string keeps all of it alive.
      const file = draft.file && ` ${draft.file}`.slice(1);
      this.known.set(key, { fingerprint, file, line: draft.line, column: draft.column });
    }
    return { fingerprint, ...draft };
  }

  private forget(): void {
    this.known.clear();
    this.chars = 0;
  }
}

function keyOf({ hasFrames, format, excerpt }: Block): string | undefined {
  if (!hasFrames || format.kind === 'test' || format.kind === 'diagnostic') return undefined;
  return excerpt
    .lines()
    .map((line) => (line.charCodeAt(0) > 0x20 ? line.replace(VARYING, '0') : line))
    .join('\n');
}
