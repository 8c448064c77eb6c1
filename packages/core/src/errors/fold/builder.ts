import { PYTHON } from '../formats/exceptions.js';
import { MENTION } from '../formats/findings.js';
import { LOG_RECORD } from '../formats/logs.js';
import type { Row } from '../row.js';
import { Block } from './block.js';
import { namesException, actionFor } from './continuation.js';
import { afterHeader } from './header.js';
import { open, openAfterHeader } from './opening.js';

/** How many of the latest lines are kept: at least, and once the program has gone quiet. */
const [HISTORY, IDLE_HISTORY] = [100, 30];

/** Folds the lines of one program on one stream into blocks. */
export class BlockBuilder {
  /** The block that the next line may continue. */
  block: Block | undefined = undefined;
  /** The latest lines, oldest first. */
  above: Row[] = [];

  constructor(
    private readonly keepLevels: boolean,
    private readonly onBlock: (block: Block) => void,
  ) {}

  /** The next line is the open block's, even if it begins like another program's. */
  get expectsMore(): boolean {
    const { block } = this;
    return !!block && (!!block.current.until || block.awaitsException || block.last.tag.endsInColon);
  }

  push(row: Row): void {
    if (row.tag.endsInFrame && !this.keepLevels) this.findHeader(row);
    if (!this.block || !this.extend(this.block, row)) {
      this.close();
      if ((this.block = open(row, this.above))) this.setLevels(this.block, 0);
    }
    if (this.above.push(row) >= 2 * HISTORY) this.above = this.above.slice(HISTORY);
  }

  /** Ends the open block. If the program `hasFailed`, what it printed after a trace is the rest of the message. */
  close(hasFailed = false): void {
    const { block } = this;
    if (!block) return;
    this.block = undefined;
    if (block.held.length > 0) adoptRest(block, hasFailed);
    if (block.confirmed || block.start.isErrorByRule) for (const one of splitTrace(block)) this.onBlock(one);
    // A line that names a place may yet turn out to head the error under it.
    if (!block.confirmed || block.format === MENTION) for (const row of block.rows) row.inBlock = false;
  }

  /** Ends the block of a program that has gone quiet, and keeps only the lines that its exit may need. */
  shrink(): void {
    this.close();
    if (this.above.length > IDLE_HISTORY) this.above = this.above.slice(-IDLE_HISTORY);
    for (const row of this.above) row.detach();
  }

  /** Gives up the latest lines that pass a test and are in no finished block, so that they can be read in another way. */
  takeBack(test: (row: Row) => boolean): Row[] {
    const open = this.block && test(this.block.start) ? this.block.rows : [];
    const from = this.above.findLastIndex((row) => row.inBlock && !open.includes(row) && test(row));
    const rows = this.above.slice(from + 1).filter(test);
    if (open.length > 0) this.block = undefined;
    this.above = this.above.filter((row) => !rows.includes(row));
    for (const row of rows) row.inBlock = true;
    return rows;
  }

  private findHeader(frame: Row): void {
    const above = this.above.at(-1);
    if (
      !above ||
      this.block?.header !== undefined ||
      (this.block && this.block.last === above && this.block.start !== above)
    )
      return;
    const block = openAfterHeader(frame, above);
    if (!block) return;
    if (this.block?.start !== above) this.close();
    above.inBlock = true;
    this.block = block;
  }

  private extend(block: Block, given: Row): boolean {
    const row = block.header === undefined ? given : afterHeader(block.header, given);
    if (!row) return false;
    const { format, start, confirmed } = block;
    // Go's `--- FAIL: TestAll` is no error itself if an indented `--- FAIL: TestAll/sum` follows.
    if (format.explainedBy && block.length === 0 && row.tag.indent <= start.tag.indent)
      block.confirmed ||= !format.explainedBy.test(row.text);
    const action = actionFor(block, row);
    if (action === 'end') return false;
    if (action === 'hold') {
      // A line of level `error` must end up in some block.
      if (given.tag.level === 'error' && row !== given && row.tag.indent >= 0) return false;
      if (row.isErrorByRule && (block.hasFrames || block.current.kind === 'log')) return false;
      block.held.push(row);
      return true;
    }
    const from = confirmed ? block.rows.length : 0;
    if (namesException(block, row)) block.awaitsException = false;
    block.add(row);
    given.inBlock = true;
    if (action === 'join') block.join(row, row.tag.format!);
    block.hasFrames ||= row.tag.frame !== undefined && !block.current.until;
    block.awaitsException ||= action === 'join' && block.current === PYTHON && !row.text.startsWith('  +');
    this.setLevels(block, from);
    return true;
  }

  /** A line that declares no level has that of its block. */
  private setLevels({ rows, confirmed, role, format, start }: Block, from: number): void {
    const level =
      role === 'suspect'
        ? (start.tag.declared ?? (start.tag.level === 'warn' ? 'warn' : 'info'))
        : (format.level ?? 'error');
    if (this.keepLevels || !confirmed) return;
    for (let at = from; at < rows.length; at++) if (!rows[at]!.tag.declared) rows[at]!.line.level = level;
  }
}

/** Which of the lines that were held for a block belong to it, now that no more will come. */
function adoptRest(block: Block, hasFailed: boolean): void {
  const said = block.held.filter(({ tag }) => tag.indent >= 0);
  const isUnplaced =
    !block.hasFrames && !block.role && !block.rows.some(({ tag }) => tag.hasLineNumber || tag.namesPlace);
  const isWhole = (hasFailed && block.current.kind === 'trace') || said.some((row) => row.isErrorByRule);
  // A message with no place may be followed by a line that gives it.
  const last = isWhole
    ? said.at(-1)
    : isUnplaced &&
      said.slice(0, 3).find(({ tag }) => tag.namesPlace && tag.timestamps >= block.start.tag.timestamps);
  if (!last) return;
  block.held = block.held.slice(0, block.held.indexOf(last) + 1);
  block.adoptHeld();
}

/** Splits a log record from the trace under it if they seem unrelated, as when a crash follows `ERROR disk is full`. */
export function splitTrace(block: Block): Block[] {
  const { format, current, start, currentStart, rows } = block;
  if (format !== LOG_RECORD || current.kind !== 'trace' || rows[1] !== currentStart) return [block];
  if (start.tag.weight > 0 || start.tag.endsInColon) return [block];
  if (/traceback|stack|thr[eo]w|raised|problem|\bwhile\b|\b5\d\d\b/i.test(start.clipped)) return [block];
  // An exception that Python caught is printed by whoever caught it.
  if (current === PYTHON && !/, in (?:<module>|_run_module_as_main)$/.test(rows[2]?.text ?? ''))
    return [block];
  const thrown = (current === PYTHON ? rows.findLast(({ tag }) => tag.indent === 0)! : currentStart).text;
  const said = thrown.slice(thrown.indexOf(': ') + 1).trim();
  if (said !== '' && start.text.includes(said.slice(0, 40))) return [block];
  const { last, hasFrames, inTests } = block;
  return [
    Object.assign(new Block(format, start), { inTests }),
    Object.assign(new Block(current, currentStart), { rows: rows.slice(1), last, hasFrames, inTests }),
  ];
}
