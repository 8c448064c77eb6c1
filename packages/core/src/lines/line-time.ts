import { MONTHS, TIME_FORMATS } from './time-formats.js';

type Fields = Record<string, string | undefined>;

/** How far into a line its time is looked for. */
const SEARCHED_LENGTH = 4096;
const DAY_MS = 86_400_000;
const MAY_HOLD_A_TIME = /\d:\d\d?:\d|\d{10}|^\d{6} \d{6} /;

/** Compiled on first use, since most runs read no times. */
let patterns: RegExp[] | undefined;

/** Which of the two comes first in a date such as 03/04/2026. */
export type DateOrder = 'day' | 'month';

/**
 * The time that a log line carries, in epoch milliseconds. Without a zone it is local time, and without a
 * year it is the latest such date that is not after `now`. `order` decides where the date itself does not.
 */
export function parseLineTime(text: string, now: number, order?: DateOrder): number | undefined {
  const fields = timeFieldsOf(text);
  return fields && timeOfFields(fields, now, order);
}

export function timeFieldsOf(text: string): Fields | undefined {
  const start = text.slice(0, SEARCHED_LENGTH);
  if (!MAY_HOLD_A_TIME.test(start)) return undefined;
  const spaced = withPlainSpaces(start);
  patterns ??= TIME_FORMATS.map(({ pattern }) => new RegExp(pattern));
  for (const pattern of patterns) {
    const fields = pattern.exec(spaced)?.groups;
    if (fields) return fields;
  }
  return undefined;
}

export function timeOfFields(fields: Fields, now: number, order?: DateOrder): number | undefined {
  if (fields.epoch) return fromEpoch(fields.epoch);
  const { first, next } = fields;
  if (first === undefined) return fromCalendar(fields, now);
  const dayFirst = (shownOrder(fields) ?? order ?? usualOrder(fields)) === 'day';
  return fromCalendar({ ...fields, day: dayFirst ? first : next, month: dayFirst ? next : first }, now);
}

/** The order that a date shows by a number above 12. */
export function shownOrder({ first, next }: Fields): DateOrder | undefined {
  return Number(first) > 12 ? 'day' : Number(next) > 12 ? 'month' : undefined;
}

/** A date with AM or PM is taken as American, month first, unless it is written with dots. */
export function usualOrder({ half, mark }: Fields): DateOrder {
  return half !== undefined && mark !== '.' ? 'month' : 'day';
}

/** Web pages, and locales before AM and PM, write no-break spaces. */
export function withPlainSpaces(text: string): string {
  return text.includes('\u00a0') || text.includes('\u202f') ? text.replace(/[\u00a0\u202f]/g, ' ') : text;
}

/** Seconds, milliseconds, microseconds or nanoseconds: the first ten digits are the seconds. */
function fromEpoch(epoch: string): number {
  return Number(epoch.replace('.', '').padEnd(13, '0').slice(0, 13));
}

function fromCalendar(fields: Fields, now: number): number | undefined {
  if (fields.year) return inYear(Number(fields.year.padStart(4, '20')), fields);
  // The writer's zone may be a day ahead of ours, and 29 February may be years back.
  const latest = new Date(now + DAY_MS).getFullYear();
  for (let year = latest; year >= latest - 4; year--) {
    const time = inYear(year, fields);
    if (time !== undefined && time <= now + DAY_MS) return time;
  }
  return undefined;
}

function inYear(year: number, fields: Fields): number | undefined {
  const month = (Number(fields.month) || MONTHS.indexOf(fields.month!) + 1) - 1;
  const [day, minute, second] = [Number(fields.day), Number(fields.minute), Number(fields.second)];
  const hour =
    fields.half && Number(fields.hour) <= 12
      ? (Number(fields.hour) % 12) + (/p/i.test(fields.half) ? 12 : 0)
      : Number(fields.hour);
  const millisecond = Number(fields.millis ?? (fields.fraction ?? '').padEnd(3, '0').slice(0, 3));
  const dayExists = day >= 1 && Date.UTC(year, month, day) < Date.UTC(year, month + 1, 1);
  if (month < 0 || month > 11 || !dayExists || hour > 23 || minute > 59 || second > 60) return undefined;
  if (!fields.zone) return new Date(year, month, day, hour, minute, second, millisecond).getTime();
  return Date.UTC(year, month, day, hour, minute - offsetMinutes(fields.zone), second, millisecond);
}

function offsetMinutes(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
