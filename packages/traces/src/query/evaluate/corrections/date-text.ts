import { InputError } from '@console-mcp/core';
import {
  dateOf,
  fromLocal,
  offsetIn,
  partsOf,
  toLocal,
  utc,
  zoneOf,
  type Part,
  type Zone,
} from '../calendar.js';
import { refuse, refuseHere, text } from '../operands.js';
import { show } from '../values.js';
import { named, type Operator } from './forms.js';

/** The specifiers that stand for a number, each with its digits. */
const NUMERIC: Record<string, [Part, number]> = {
  ...{
    Y: ['year', 4],
    m: ['month', 2],
    d: ['dayOfMonth', 2],
    H: ['hour', 2],
    M: ['minute', 2],
    S: ['second', 2],
  },
  ...{
    L: ['millisecond', 3],
    j: ['dayOfYear', 3],
    w: ['dayOfWeek', 1],
    u: ['isoDayOfWeek', 1],
    U: ['week', 2],
  },
  ...{ V: ['isoWeek', 2], G: ['isoWeekYear', 4] },
} as Record<string, [Part, number]>;

const ISO =
  /^(?<Y>\d{4})-(?<m>\d\d)-(?<d>\d\d)(?:[T ](?<H>\d\d):(?<M>\d\d)(?::(?<S>\d\d)(?:\.(?<L>\d+))?)?(?<z>Z|[-+]\d\d(?::?\d\d)?)?)?$/;
const READABLE: Record<string, string> = {
  ...{ Y: '\\d{4}', m: '\\d\\d?', d: '\\d\\d?', H: '\\d\\d?', M: '\\d\\d', S: '\\d\\d', L: '\\d{1,3}' },
  z: 'Z|[-+]\\d\\d(?::?\\d\\d)?',
};

export const DATE_TEXT: Record<string, Operator> = {
  $dateToString: named((values) => {
    const name = '$dateToString';
    if (values.date == null) return 'onNull' in values ? values.onNull : null;
    if ('timezone' in values && values.timezone == null) return null;
    const zone = zoneOf(name, values.timezone);
    const usual = `%Y-%m-%dT%H:%M:%S.%L${(values.timezone ?? 'UTC') === 'UTC' ? 'Z' : ''}`;
    const format = 'format' in values ? values.format : usual;
    return format == null ? null : write(dateOf(name, values.date), text(name, format), zone);
  }),
  $dateFromString: named((values) => {
    const name = '$dateFromString';
    const { dateString, format, timezone } = values;
    const pattern = format == null ? ISO : patternOf(text(name, format));
    const zone = timezone == null || timezone === 'UTC' ? undefined : zoneOf(name, timezone);
    if (dateString == null) return 'onNull' in values ? values.onNull : null;
    const isText = typeof dateString === 'string';
    if (isText && ['format', 'timezone'].some((key) => key in values && values[key] == null)) return null;
    const fields = isText ? pattern.exec(dateString)?.groups : undefined;
    if (!fields && isText && pattern === ISO && /\d{4}/.test(dateString))
      refuseHere(name, 'text that is not ISO 8601, without a format');
    const date = fields && read(fields, zone);
    if (date || 'onError' in values) return date ?? values.onError;
    throw new InputError(`${name} cannot read ${show(dateString)} as a date. Give it an onError.`);
  }),
};

/** For `$toDate`. Undefined where the text is no date. */
export function readDate(written: string): Date | undefined {
  const fields = ISO.exec(written)?.groups;
  if (!fields && /\d{4}/.test(written)) refuseHere('$toDate or $convert', 'text that is not ISO 8601');
  return fields && read(fields, undefined);
}

function write(date: Date, format: string, zone: Zone): string {
  const local = toLocal(date, zone);
  const parts = partsOf(local);
  const minutes = Math.trunc(zone(date.getTime()) / 60_000);
  const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');
  return format.replace(/%(.?)/gs, (specifier, letter: string) => {
    const [part, digits] = NUMERIC[letter] ?? [];
    if (part) return padded(parts[part], digits!);
    if (letter === '%') return '%';
    if (letter === 'Z') return String(minutes);
    if (letter === 'z')
      return (
        (minutes < 0 ? '-' : '+') +
        padded(Math.trunc(Math.abs(minutes) / 60) * 100 + (Math.abs(minutes) % 60), 4)
      );
    if (!/[bB]/.test(letter)) refuse('$dateToString', 'specifiers such as %Y, %m and %d', specifier);
    return local.toLocaleString('en', { month: letter === 'b' ? 'short' : 'long', timeZone: 'UTC' });
  });
}

function patternOf(format: string): RegExp {
  const source = format.replace(/%(.?)|[^%\w]/gs, (written, letter?: string) => {
    if (letter === undefined || letter === '%') return letter ?? `\\${written}`;
    return `(?<${letter}>${READABLE[letter] ?? refuseHere('$dateFromString', `the specifier ${written}`)})`;
  });
  return new RegExp(`^${source}$`);
}

function read(
  { Y, m, d, H = '0', M = '0', S = '0', L = '0', z }: Record<string, string | undefined>,
  zone: Zone | undefined,
): Date | undefined {
  const [year, month, day, hour, minute, second] = [Y, m, d, H, M, S].map(Number) as [
    number,
    number,
    number,
    number,
    number,
    number,
  ];
  const midnight = utc(year, month, day);
  if (
    new Date(midnight).getUTCMonth() !== month - 1 ||
    hour > 23 ||
    minute > 59 ||
    second > 59 ||
    (z && zone)
  )
    return undefined;
  const local = midnight + ((hour * 60 + minute) * 60 + second) * 1000 + Number(L.padEnd(3, '0').slice(0, 3));
  return fromLocal('$dateFromString', local, zone ?? (() => offsetIn(z ?? '') ?? 0));
}
