import { InputError } from '@console-mcp/core';
import { refuse, text } from './operands.js';

/** Gives a zone's offset from UTC at an instant, in milliseconds. */
export type Zone = (time: number) => number;

export const DAY_MS = 86_400_000;
const MAX_ZONES = 1000;

const zones = new Map<string, Zone>();

export function zoneOf(name: string, given: unknown = 'UTC'): Zone {
  const id = text(name, given);
  if (zones.size > MAX_ZONES) zones.clear();
  if (!zones.has(id)) zones.set(id, readZone(name, id));
  return zones.get(id)!;
}

function readZone(name: string, id: string): Zone {
  const fixed = id === 'UTC' ? 0 : offsetIn(id);
  if (fixed !== undefined) return () => fixed;
  try {
    const format = new Intl.DateTimeFormat('en', { timeZone: id, timeZoneName: 'longOffset' });
    return (time) => offsetIn(format.format(time).split('GMT')[1]!) ?? 0;
  } catch {
    return refuse(name, 'a time zone such as "Europe/Oslo" or "+02:00"', id);
  }
}

export function offsetIn(written: string): number | undefined {
  const [, sign, hours, minutes = 0, seconds = 0] =
    /^([-+])(\d\d)(?::?(\d\d)(?::(\d\d))?)?$/.exec(written) ?? [];
  return sign
    ? Number(`${sign}1000`) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds))
    : undefined;
}

/** A date whose UTC fields are those of the zone's clocks. */
export function toLocal(date: Date, zone: Zone): Date {
  return new Date(date.getTime() + zone(date.getTime()));
}

/** A time that the clocks skip or show twice is read by the offset from before the change. */
export function fromLocal(name: string, local: number, zone: Zone): Date {
  if (!(Math.abs(local) < 8e15)) throw new InputError(`${name} gives a date that is out of range.`);
  const [before, after] = [zone(local - DAY_MS), zone(local + DAY_MS)];
  return new Date(
    local - (zone(local - before) === before || zone(local - after) !== after ? before : after),
  );
}

/** `Date.UTC`, without its reading of the years below 100. Months count from 1. */
export function utc(year: number, month: number, day: number, ms = 0): number {
  return new Date(0).setUTCFullYear(year, month - 1, day) + ms;
}

export function partsOf(local: Date): Record<Part, number> {
  const year = local.getUTCFullYear();
  const dayOfYear = (date: Date): number =>
    Math.floor((date.getTime() - utc(date.getUTCFullYear(), 1, 0)) / DAY_MS);
  const isoDayOfWeek = local.getUTCDay() || 7;
  const thursday = new Date(local.getTime() + (4 - isoDayOfWeek) * DAY_MS);
  return {
    ...{ year, month: local.getUTCMonth() + 1, dayOfMonth: local.getUTCDate(), dayOfYear: dayOfYear(local) },
    ...{ dayOfWeek: local.getUTCDay() + 1, week: Math.floor((dayOfYear(local) + 6 - local.getUTCDay()) / 7) },
    ...{ isoDayOfWeek, isoWeekYear: thursday.getUTCFullYear(), isoWeek: Math.ceil(dayOfYear(thursday) / 7) },
    ...{ hour: local.getUTCHours(), minute: local.getUTCMinutes(), second: local.getUTCSeconds() },
    millisecond: local.getUTCMilliseconds(),
  };
}

export const PARTS = [
  ...([
    'year',
    'month',
    'dayOfMonth',
    'dayOfYear',
    'dayOfWeek',
    'week',
    'isoDayOfWeek',
    'isoWeekYear',
  ] as const),
  ...(['isoWeek', 'hour', 'minute', 'second', 'millisecond'] as const),
] as const;
export type Part = (typeof PARTS)[number];

export function dateOf(name: string, value: unknown): Date {
  return value instanceof Date
    ? value
    : refuse(name, 'a date, such as {"$toDate":"$rawTrace.timestamp"}', value);
}

/** Whether an argument that is given is null or missing, which makes the result null. */
export function lacksAny(values: object): boolean {
  return Object.values(values).some((value) => value == null);
}
