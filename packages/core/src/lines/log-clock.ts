import { COLOUR } from './assembler.js';
import { minuteOf, timeWithin, type Minute } from './same-minute.js';
import { shownOrder, timeFieldsOf, timeOfFields, usualOrder, type DateOrder } from './line-time.js';

const LINES_SEARCHED_FOR_A_TIME = 100;
const NUMERIC_DATE = /^.{0,100}\b(?:(?:1[3-9]|[23]\d)[/.-]\d\d?|\d\d?[/.-](?:1[3-9]|[23]\d))[/.-]\d{4}\b.*/gm;

/** Reads the times of one log's lines. One line's `25/03/2026` settles that another's `03/04/2026` is 3 April. */
export class LogClock {
  private order: DateOrder | undefined;
  private assumed: DateOrder | undefined;
  private firstTime: number | undefined;
  private started = false;
  private minute: Minute | undefined;

  constructor(private readonly now: () => number) {}

  /** What the user should be told of a date that was ambiguous. */
  get notice(): string | undefined {
    if (this.assumed === undefined || this.assumed === this.order) return undefined;
    const [first, example] = this.assumed === 'day' ? ['day', '3 April'] : ['month', '4 March'];
    const doubt = this.order ? 'the first dates leave' : 'no date settles';
    return `${doubt} the order of day and month${this.order ? ' open' : ''}, so the ${first} was assumed to come first (03/04 is ${example})`;
  }

  /** Reads ahead of `timeOf`, for the order of day and month and for the log's first time. */
  preview(bytes: Uint8Array): void {
    if (this.started && (this.order !== undefined || this.assumed === undefined)) return;
    const text = new TextDecoder().decode(bytes).replace(COLOUR, '');
    for (const [line] of text.matchAll(NUMERIC_DATE))
      if ((this.order ??= shownOrder(timeFieldsOf(line) ?? {}))) break;
    if (this.started) return;
    // A heading above the first dated line belongs to that date, not to today.
    const fields = text.split('\n', LINES_SEARCHED_FOR_A_TIME).map(timeFieldsOf).find(Boolean);
    this.firstTime ??= fields && timeOfFields(fields, this.now(), this.order);
  }

  readonly timeOf = (text: string): number | undefined => {
    const inSameMinute = this.minute && timeWithin(this.minute, text);
    if (inSameMinute !== undefined) return inSameMinute;
    const fields = timeFieldsOf(text);
    const firstTime = this.started ? undefined : this.firstTime;
    this.started = true;
    if (!fields) return firstTime;
    if (fields.first !== undefined) {
      this.order ??= shownOrder(fields);
      if (!this.order && Number(fields.first) !== Number(fields.next)) this.assumed ??= usualOrder(fields);
    }
    const time = timeOfFields(fields, this.now(), this.order);
    this.minute = time === undefined ? undefined : minuteOf(text, fields, time);
    return time ?? firstTime;
  };
}
