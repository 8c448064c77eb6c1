import { detach } from '../fields/values.js';
import { splitPrefix } from '../parsing/prefix.js';
import type { Line } from '../types.js';
import { matchFormat } from './formats/table.js';
import type { Fields } from './formats/format.js';
import { MAX_READ_CHARS, readLine, type Reading } from './reading.js';
import { tagOf, type Tag } from './tag.js';

/** A line on its way through the detector. Most need only their tag, so the rest is read when it is asked for. */
export class Row {
  readonly tag: Tag;
  inBlock = false;
  /** The `simple` level rule or its envelope gives it the level `error`, whatever its text. */
  isErrorByRule = false;
  /** How many commands of a script have begun before it. */
  step = 0;
  private isDetached = false;
  private ownText: string | undefined = undefined;
  private ownReading: Reading | undefined = undefined;

  constructor(
    readonly line: Line,
    /** Which of the run's lines it is. */
    readonly index: number,
    /** The line's text, or a part of it such as a line in its envelope. */
    public printed: string,
  ) {
    this.tag = tagOf(printed);
  }

  /** Without its times and labels. */
  get text(): string {
    const { timestamps, labels } = this.tag;
    return (this.ownText ??= timestamps + labels.length > 0 ? splitPrefix(this.printed).text : this.printed);
  }

  /** As much of `text` as a pattern may be tried on. */
  get clipped(): string {
    return this.text.slice(0, MAX_READ_CHARS);
  }

  get reading(): Reading {
    return (this.ownReading ??= readLine(this.printed));
  }

  /** The text that lifecycle patterns are tried on: what follows the logger's header, or all of an error's line. */
  get lifecycleText(): string {
    return (this.tag.declared !== 'error' && this.reading.message) || this.clipped;
  }

  /** The named groups of its `format`, or of its `loose` format. */
  get fields(): Fields {
    const { loose, declared } = this.tag;
    if (!loose) return this.reading.fields;
    return matchFormat(declared ? this.reading.message : this.clipped, [loose])?.fields ?? {};
  }

  /** For a row that is kept: its text is a slice, which would keep alive all that was read with it. */
  detach(): void {
    if (this.isDetached) return;
    const { line, printed } = this;
    this.printed = detach(printed);
    line.text = line.text === printed ? this.printed : detach(line.text);
    this.ownText = this.ownReading = undefined;
    this.isDetached = true;
  }

  /** The same line from a column on, for when what precedes that turns out to be a prefix. */
  from(column: number): Row {
    const row = new Row(this.line, this.index, this.text.slice(column));
    row.isErrorByRule = this.isErrorByRule;
    row.step = this.step;
    return row;
  }
}
