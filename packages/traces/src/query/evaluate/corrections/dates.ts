import {
  DAY_MS,
  dateOf,
  fromLocal,
  lacksAny,
  PARTS,
  partsOf,
  toLocal,
  utc,
  zoneOf,
  type Zone,
} from '../calendar.js';
import { integer, refuse, text } from '../operands.js';
import { isDocument, type Document } from '../values.js';
import { named, single, type Operator } from './forms.js';

/** Each unit is a number of months, or else of milliseconds. */
const MONTHS: Record<string, number> = { year: 12, quarter: 3, month: 1 };
const LENGTHS: Record<string, number> = {
  week: 7 * DAY_MS,
  day: DAY_MS,
  hour: 3_600_000,
  minute: 60_000,
  second: 1000,
  millisecond: 1,
};
const UNITS = [...Object.keys(MONTHS), ...Object.keys(LENGTHS)];
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
/** Bins count from here, a Saturday. */
const REFERENCE = utc(2000, 1, 1);

/** mingo's go wrong at the ends of months and years, and in most time zones. */
export const DATES: Record<string, Operator> = {
  ...Object.fromEntries(
    PARTS.map((part) => [
      `$${part}`,
      single((given) => {
        const values = isDocument(given) && 'date' in given ? given : { date: given };
        if (lacksAny(values)) return null;
        return partsOf(toLocal(dateOf(`$${part}`, values.date), zoneOf(`$${part}`, values.timezone)))[part];
      }),
    ]),
  ),
  $dateAdd: dated('$dateAdd', (name, values, zone) => add(name, values, zone, 1)),
  $dateSubtract: dated('$dateSubtract', (name, values, zone) => add(name, values, zone, -1)),
  $dateDiff: dated('$dateDiff', (name, values, zone) => {
    const unit = unitOf(name, values);
    const [from, to] = [dateOf(name, values.startDate), dateOf(name, values.endDate)].map((date) => {
      const local = toLocal(date, zone);
      if (MONTHS[unit]) return Math.floor(monthsTo(local) / MONTHS[unit]);
      const length = LENGTHS[unit]!;
      if (length >= DAY_MS) return Math.floor((local.getTime() - originOf(name, values)) / length);
      // A change of the clocks adds no hour, but a zone's odd minutes move the hour's start.
      return Math.floor((date.getTime() + (zone(date.getTime()) % length)) / length);
    });
    return to! - from!;
  }),
  $dateTrunc: dated('$dateTrunc', (name, values, zone) => {
    const [unit, size] = [unitOf(name, values), integer(name, values.binSize ?? 1, 1)];
    const date = dateOf(name, values.date);
    const floor = (value: number, origin: number, step: number): number =>
      origin + Math.floor((value - origin) / (step * size)) * step * size;
    if (MONTHS[unit])
      return fromLocal(name, utc(2000, 1 + floor(monthsTo(toLocal(date, zone)), 0, MONTHS[unit]), 1), zone);
    const length = LENGTHS[unit]!;
    if (length >= DAY_MS)
      return fromLocal(name, floor(toLocal(date, zone).getTime(), originOf(name, values), length), zone);
    return new Date(floor(date.getTime(), fromLocal(name, REFERENCE, zone).getTime(), length));
  }),
  $dateToParts: dated('$dateToParts', (name, { date, iso8601 = false }, zone) => {
    if (typeof iso8601 !== 'boolean') refuse(name, 'true or false as iso8601', iso8601);
    const { year, month, dayOfMonth, isoWeekYear, isoWeek, isoDayOfWeek, hour, minute, second, millisecond } =
      partsOf(toLocal(dateOf(name, date), zone));
    const day = iso8601 ? { isoWeekYear, isoWeek, isoDayOfWeek } : { year, month, day: dayOfMonth };
    return { ...day, hour, minute, second, millisecond };
  }),
  $dateFromParts: dated('$dateFromParts', (name, values, zone) => {
    const part = (key: string, fallback = 0): number => integer(name, values[key] ?? fallback);
    if (part('year') < 1 || part('year') > 9999) refuse(name, 'a year from 1 to 9999', values.year);
    const time = ['hour', 'minute', 'second', 'millisecond'].reduce(
      (sum, unit) => sum + part(unit) * LENGTHS[unit]!,
      0,
    );
    return fromLocal(name, utc(part('year'), part('month', 1), part('day', 1), time), zone);
  }),
};

function dated(name: string, run: (name: string, values: Document, zone: Zone) => unknown): Operator {
  return named(({ ...values }) => {
    if (values.unit !== 'week') delete values.startOfWeek;
    return lacksAny(values) ? null : run(name, values, zoneOf(name, values.timezone));
  });
}

function add(name: string, values: Document, zone: Zone, sign: number): Date {
  const [unit, amount, start] = [
    unitOf(name, values),
    sign * integer(name, values.amount),
    dateOf(name, values.startDate),
  ];
  const local = toLocal(start, zone);
  if (!MONTHS[unit]) {
    const length = LENGTHS[unit]!;
    return length < DAY_MS || amount === 0
      ? fromLocal(name, start.getTime() + amount * length, () => 0)
      : fromLocal(name, local.getTime() + amount * length, zone);
  }
  const { year, month, dayOfMonth } = partsOf(local);
  const later = month + amount * MONTHS[unit];
  const day = Math.min(utc(year, later, dayOfMonth), utc(year, later + 1, 0));
  return fromLocal(name, day + local.getTime() - utc(year, month, dayOfMonth), zone);
}

function unitOf(name: string, { unit }: Document): string {
  return UNITS.find((known) => known === unit) ?? refuse(name, `one of the units ${UNITS.join(', ')}`, unit);
}

function monthsTo(local: Date): number {
  return (local.getUTCFullYear() - 2000) * 12 + local.getUTCMonth();
}

/** The local time from which days or weeks count. */
function originOf(name: string, { unit, startOfWeek = 'sunday' }: Document): number {
  if (unit !== 'week') return REFERENCE;
  const given = text(name, startOfWeek).toLowerCase();
  const weekday = WEEKDAYS.findIndex((day) => given === day || given === day.slice(0, 3));
  return weekday < 0
    ? refuse(name, 'a weekday as startOfWeek', startOfWeek)
    : REFERENCE + ((weekday + 1) % 7) * DAY_MS;
}
