import { anyOf } from '../../pattern.js';
import { BARE_TRACE, PYTHON, WARNED_EXCEPTION } from '../formats/exceptions.js';
import {
  CALLS_IT_HARMLESS,
  EXCEPTION,
  SURVIVED,
  TELLS_OF_FAILURE,
  type Fields,
  type Format,
} from '../formats/format.js';
import { fileHeading, FINDINGS } from '../formats/findings.js';
import { LOG_RECORD } from '../formats/logs.js';
import { PERL_MESSAGE, perlMessage } from '../formats/scripts.js';
import { MAX_READ_CHARS } from '../../parsing/reading.js';
import { Block, indentOf } from './block.js';
import { verdictOn } from './continuation.js';
import { adoptPlaceBelow, placeAbove } from './surroundings.js';
import { behind, relayingHeader } from './relayed.js';
import { History } from './history.js';
import type { RunLine } from '../../parsing/line-parser.js';

/** A block ends after so much silence on its stream. */
export const SILENCE_MS = 2000;

const ANY_FINDING = anyOf(FINDINGS.map(({ start }) => start));
const NAMES_EXCEPTION = new RegExp(`(?:^|[\\s[(])${EXCEPTION.source}(?::|\\)?$)`);
const ONLY_A_TRACE =
  /^\s*(?:Trace\b|Stack \(most recent|"[^"]+" .*(?:prio|tid)=|java\.lang\.Thread\.State)|Warning\b/;
const MENTIONS_FAILURE =
  /fail|error|exception|retry|could ?n|cannot|can't|unable|ignor|fall|skip|timed? ?out|unavailable|:$/i;

/** Folds the lines of one program on one stream into blocks. */
export class BlockBuilder {
  block: Block | undefined;
  readonly history = new History<RunLine>();
  private lastTime = 0;
  /** An error of one line that the open block repeats, and replaces if it has a trace. */
  private foretold: Block | undefined;

  constructor(
    /** The part or tag whose lines it takes. */
    readonly label: string | undefined,
    private readonly keepLevels: boolean,
    private readonly onBlock: (block: Block) => void,
  ) {}

  push(row: RunLine): void {
    this.expire(row.line.time);
    this.lastTime = row.line.time;
    if (row.reading.declared && !this.keepLevels && this.relays(row)) row.taken = true;
    else if (!this.block || !this.extend(this.block, row)) this.block = this.open(row);
    this.history.add(row);
  }

  expire(now: number, silence = SILENCE_MS): void {
    if (this.block && now - this.lastTime >= silence) this.close();
  }

  /** What a `dying` program prints after its trace is the rest of the message. */
  close(dying = false): void {
    const { block } = this;
    if (dying && block?.current.kind === 'trace' && block.held.some((row) => indentOf(row.text) >= 0))
      block.adoptHeld();
    this.block = undefined;
    this.release(block);
    if (block) adoptPlaceBelow(block);
    if (block?.held.some((row) => this.isErrorByRule(row))) block.adoptHeld();
    if (block && (block.confirmed || this.isErrorByRule(block.start))) this.onBlock(block);
    else block?.giveBack();
  }

  private release(repeat: Block | undefined): void {
    if (this.foretold && !repeat?.hasFrames) this.onBlock(this.foretold);
    this.foretold = undefined;
  }

  private extend(block: Block, row: RunLine): boolean {
    const { explainedBy } = block.format;
    // A group of tests fails because of those in it, which stand deeper.
    if (
      explainedBy &&
      block.length === 0 &&
      indentOf(row.text) <= block.indent &&
      !explainedBy.test(row.text)
    )
      block.confirm();
    const verdict = verdictOn(block, row);
    if (verdict === 'end' && foretells(block, row)) {
      this.release(block);
      this.foretold = block;
      return false;
    }
    // Under the plain rule a line of level `error` must end up in some event.
    if (
      verdict === 'end' ||
      (verdict === 'hold' && this.isErrorByRule(row) && (block.hasFrames || block.current.kind === 'log'))
    ) {
      this.close();
      return false;
    }
    if (verdict === 'hold') block.held.push(row);
    else block.add(row);
    if (verdict === 'join' && row.reading.format) {
      block.current = row.reading.format;
      block.currentStart = row;
      block.role = block.current.role ?? block.role;
      block.length = 0;
      block.hasFrames = false;
      block.awaitsException = block.current === PYTHON;
    }
    return true;
  }

  /** Takes a record that is a line of a trace, which a logger passes on behind its own header. */
  private relays(row: RunLine): boolean {
    if (this.block?.header === undefined) this.beginRelayed(row);
    const { block } = this;
    const own = block?.header === undefined ? undefined : behind(block.header, row);
    if (!block || !own || (own.text !== '' && verdictOn(block, own) !== 'add')) return false;
    block.add(own);
    return true;
  }

  /** Only its first frame shows that the record above began a trace. */
  private beginRelayed(frame: RunLine): void {
    const above = this.history.last;
    const header = relayingHeader(frame, above);
    const first = above && header !== undefined ? behind(header, above) : undefined;
    const format = first?.reading.format;
    if (!first || !format?.joins || (this.block && this.block.start !== above)) return;
    const isMinor =
      frame.reading.declared === 'debug' || (frame.level !== 'error' && SURVIVED.test(first.text));
    this.block = this.begin(format, first.reading.fields ?? {}, first, isMinor ? 'suspect' : undefined);
    this.block.header = header;
  }

  private open(row: RunLine): Block | undefined {
    const { format, fields = {}, declared } = row.reading;
    if (format?.joins && this.followsWarning(row)) return this.openUnderWarning(row, format);
    if (declared === 'warn' && (!format || format.joins) && !this.keepLevels)
      return this.openWarnedException(row);
    if (format && !(format.role && this.isErrorByRule(row))) return this.begin(format, fields, row);
    if (this.isErrorByRule(row)) return this.begin(LOG_RECORD, {}, row);
    if (declared) return undefined;
    const text = row.text.length > MAX_READ_CHARS ? '' : row.text;
    if (text[0] === ' ' && text.startsWith('  File "')) return this.openAfterUnfinishedLine(row);
    if (!row.reading.stamped && BARE_TRACE.start.test(text)) return this.openAtFrame(row);
    for (const loose of !row.reading.stamped && ANY_FINDING.test(text) ? FINDINGS : []) {
      const found = loose.start.exec(text)?.groups;
      if (found && (!loose.lead || this.leadOf(loose, found, row).length > 0))
        return this.begin(loose, found, row);
    }
    const perl = perlMessage(row.reading.stamped ? row.reading.message : text);
    return perl ? this.begin(PERL_MESSAGE, perl.groups ?? {}, row) : undefined;
  }

  private begin(format: Format, fields: Fields, row: RunLine, role = format.role): Block {
    const block = new Block(format, fields, row, this.leadOf(format, fields, row), this.keepLevels, role);
    block.above = this.history.last?.index;
    block.awaitsException = format === PYTHON || row.text.startsWith('  File "');
    return block;
  }

  /** Its format's own earlier lines, or else those that give its place. */
  private leadOf(format: Format, fields: Fields, start: RunLine): RunLine[] {
    const own = format.lead?.(this.history, fields) ?? [];
    if (fields.line !== undefined || format === PYTHON || format.role || start.reading.stamped) return own;
    if (own.length === 0 && /^\d+:\d+\s/.test(start.reading.message)) return fileHeading(this.history);
    const above = placeAbove(this.history, start);
    return above.length > own.length ? above : own;
  }

  /** A job runner logs at this level the exception of a job that it may try again. */
  private openWarnedException(row: RunLine): Block | undefined {
    const fields = WARNED_EXCEPTION.start.exec(row.reading.message)?.groups;
    return fields && this.begin(WARNED_EXCEPTION, fields, row, isHarmless(row) ? 'suspect' : undefined);
  }

  /** A frame that continues nothing: the lines before it were an exception of a class that no format knows. */
  private openAtFrame(frame: RunLine): Block {
    const free = this.history.trailing(
      (row) => !row.taken && frame.line.time - row.line.time < SILENCE_MS,
      12,
    );
    const nearest = free.findLastIndex((row) => indentOf(row.text) >= 0);
    const margin = free.findLastIndex((row) => indentOf(row.text) === 0 && !/^[\]}]/.test(row.text));
    const named = free.findLastIndex((row) => NAMES_EXCEPTION.test(row.text.slice(0, 300)));
    const from = named >= 0 && named >= margin - 3 ? named : margin < 0 ? nearest : margin;
    const [first = frame, ...others] = from < 0 ? [] : [...free.slice(from), frame];
    const owner = free[margin]?.reading.declared;
    const harmless =
      ONLY_A_TRACE.test(first.text) ||
      first === frame ||
      (owner &&
        isHarmless(free[margin]!) &&
        (owner !== 'info' || free.slice(margin, from).every((row) => indentOf(row.text) >= 0)));
    const block = this.begin(BARE_TRACE, {}, first, harmless ? 'suspect' : undefined);
    for (const row of others) block.add(row);
    block.hasFrames = true;
    return block;
  }

  /** On a terminal, a traceback begins where a prompt or a progress bar left off. */
  private openAfterUnfinishedLine(frame: RunLine): Block | undefined {
    const [header] = this.history.trailing((row) => !row.taken, 1);
    if (!header?.text.endsWith('Traceback (most recent call last):')) return undefined;
    const block = this.begin(PYTHON, {}, header, header.reading.declared && 'suspect');
    block.add(frame);
    block.hasFrames = true;
    return block;
  }

  /** A logger prints the exception that was handed to `warn` or `debug` right under the record. */
  private followsWarning(row: RunLine): boolean {
    const [before, header] = this.history.trailing(() => true, 2).reverse();
    if (!before || this.keepLevels || row.reading.stamped || row.line.time - before.line.time >= 100)
      return false;
    const { declared, stamped, message } = before.reading;
    // java.util.logging gives the time a line of its own.
    const timed = stamped || (header?.reading.stamped === true && !header.reading.declared);
    if (declared === 'warn') return timed || MENTIONS_FAILURE.test(message);
    return declared === 'debug' || (declared === 'info' && CALLS_IT_HARMLESS.test(message));
  }

  private openUnderWarning(row: RunLine, format: Format): Block {
    const record = this.history.trailing(() => true, 1)[0]!;
    if (!isHarmless(record)) return this.begin(format, row.reading.fields ?? {}, row);
    const block = this.begin(format, row.reading.fields ?? {}, row, 'suspect');
    row.line.level = record.reading.declared ?? row.line.level;
    return block;
  }

  /** Its level comes from the plain rule or from its envelope, whatever it says. */
  private isErrorByRule({ line, level, reading, text }: RunLine): boolean {
    const isError = this.keepLevels ? line.level === 'error' : level === 'error' && reading.level !== 'error';
    return isError && indentOf(text) >= 0;
  }
}

/** Whether a record that stands above a trace says that the program carries on unharmed, or tells of no failure. */
function isHarmless({ text, reading: { declared, message } }: RunLine): boolean {
  return declared !== 'warn' || !TELLS_OF_FAILURE.test(message) || SURVIVED.test(text);
}

/** A `catch` often prints the message, and then the stack that begins with it. */
function foretells({ format, role, start, last, held }: Block, { reading, line }: RunLine): boolean {
  if (start !== last || held.length > 0 || role || format.needs || line.time - start.line.time >= 100)
    return false;
  if (!reading.format || reading.format.role || reading.stamped) return false;
  const said = (text: string) => text.slice(text.indexOf(': ') + 1);
  if (format === reading.format) return format.joins === true && said(start.text) === said(reading.text);
  return said(reading.text).length > 10 && start.text.includes(said(reading.text));
}
