import type { Exit } from '../../types.js';
import { clip } from '../clip.js';
import { MAX_HEADLINE_CHARS, type Description } from '../describe/describe.js';
import type { Block } from '../fold/block.js';
import { firstMention } from '../places/locate.js';
import { splitMention } from '../places/mentions.js';
import { isLibrary, relativePath, withoutFolder } from '../places/paths.js';
import type { Place } from '../places/place.js';
import type { Row } from '../row.js';
import { HANDLED, VAGUE_FAILURE } from '../words.js';

/** How many of the latest complaints, one for each shape of line, and of the latest suspect blocks are kept. */
const [MAX_COMPLAINTS, MAX_SUSPECTS] = [150, 2000];
export const LAST_LINES = 20;

/** Keeps the weak candidates of one build until something fails or ends. Only then are they worth describing. */
export class Hints {
  private complaints = new Map<number, Row>();
  private suspects: Block[] = [];

  addComplaint(row: Row): void {
    const { complaints } = this;
    row.detach();
    complaints.set(row.tag.id, row);
    if (complaints.size > 4 * MAX_COMPLAINTS)
      this.complaints = new Map(this.latest().map((one) => [one.tag.id, one]));
  }

  addSuspect(block: Block): void {
    for (const row of block.rows) row.detach();
    if (this.suspects.push(block) > 2 * MAX_SUSPECTS) this.suspects = this.suspects.slice(MAX_SUSPECTS);
  }

  take(most: number = MAX_SUSPECTS): { complaints: Row[]; suspects: Block[] } {
    const complaints = this.latest();
    this.complaints.clear();
    return { complaints, suspects: this.suspects.splice(0).slice(-most) };
  }

  private latest(): Row[] {
    return [...this.complaints.values()].sort((a, b) => a.index - b.index).slice(-MAX_COMPLAINTS);
  }
}

/** A line that reads like a failure, in no known format. `around` may give its place. */
export function describeComplaint(row: Row, around: readonly Row[], cwd: string | undefined): Description {
  const at = around.indexOf(row);
  const next = at >= 0 && row.tag.endsInColon ? around[at + 1] : undefined;
  const rows = next ? [row, next] : [row];
  const isNear = ({ index, step, tag }: Row) =>
    Math.abs(index - row.index) <= 6 && step === row.step && !tag.declared && !tag.beginsStep;
  const near = at < 0 ? [] : around.filter(isNear);
  const message = rows.map(({ reading }) => reading.message.trim() || reading.text).join(' ');
  const place = placeNear(row, near, cwd);
  return {
    message: clip(withoutFolder(message, cwd), MAX_HEADLINE_CHARS),
    text: rows.map((one) => clip(one.text, 1000)).join('\n'),
    file: place ? relativePath(place.file, cwd) : null,
    line: place?.line ?? null,
    column: place?.column ?? null,
    code: null,
    lineIndex: row.index,
    time: row.line.time,
  };
}

/** A failed or unknown exit, with the last lines before it. It is headed by the one that says most. */
export function describeEnding(
  exit: Exit | undefined,
  last: readonly Row[],
  time: number,
  cwd: string | undefined,
): Description {
  const ending = exit ? describeExit(exit) : 'Exit unknown';
  const own = last.filter(({ inBlock, tag }) => !inBlock && (tag.declared ?? 'warn') === 'warn');
  const best =
    own
      .slice(-8)
      .findLast(
        ({ tag, clipped }) => tag.weight > 1 && !HANDLED.test(clipped) && !VAGUE_FAILURE.test(clipped),
      ) ??
    own.findLast(({ line, tag }) => line.source === 'stderr' && tag.indent === 0 && tag.isOutput) ??
    own.findLast(({ tag }) => tag.isOutput) ??
    own.at(-1);
  const said = best && describeComplaint(best, last, cwd);
  const text = [...last.map((row) => clip(row.text, 1000)), ending].join('\n');
  const message = clip(said ? `${ending}: ${said.message}` : ending, MAX_HEADLINE_CHARS);
  const place = said ?? { file: null, line: null, column: null, lineIndex: last.at(-1)?.index ?? null };
  return { ...place, code: null, message, text, time, fromExit: true };
}

function describeExit({ signal, code }: Exit): string {
  if (signal) return `Killed by ${signal}`;
  return code === null ? 'Failed' : `Exited with code ${code}`;
}

/** The place in a line, or else in the nearest of those around it. */
function placeNear(row: Row, near: readonly Row[], cwd: string | undefined): Place | undefined {
  const distance = ({ index }: Row) => Math.abs(index - row.index);
  const others = near.filter((one) => one !== row && !one.inBlock).sort((a, b) => distance(a) - distance(b));
  const texts = [row, ...others].map(({ clipped }) => clipped);
  const accept = (place: Place) => !isLibrary(place, cwd);
  return (
    firstMention(texts.slice(0, 1), accept) ??
    (/\bline \d/.test(row.clipped) ? splitMention(texts, accept) : undefined) ??
    firstMention(texts, accept) ??
    splitMention(texts, accept)
  );
}
