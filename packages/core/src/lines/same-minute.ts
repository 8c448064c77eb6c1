// Most lines are of the same minute as the one before, and reading only their seconds is ten times quicker.

/** How a line wrote its minute. */
export interface Minute {
  start: number;
  /** The line up to its seconds. */
  head: string;
  /** The digits of the fraction, and what follows them: the zone, AM or PM, or the year. */
  digits: number;
  tail: string;
}

export function minuteOf(
  text: string,
  { hour, minute, second = '', fraction = '', millis, zone, half }: Record<string, string | undefined>,
  time: number,
): Minute | undefined {
  const clock = `${hour}:${minute}:${second}`;
  const at = text.indexOf(clock);
  if (at < 0 || second.length !== 2 || millis !== undefined || text.includes(clock, at + 1)) return undefined;
  const end = at + clock.length + (fraction === '' ? 0 : 1 + fraction.length);
  return {
    start: time - Number(second) * 1000 - Number(fraction.padEnd(3, '0').slice(0, 3)),
    head: text.slice(0, at + clock.length - 2),
    digits: fraction.length,
    tail: text.slice(end, end + (zone?.length ?? 0) + (half ? 3 : 0) + 2),
  };
}

/** A line's time, if it is written as that minute's was. */
export function timeWithin({ start, head, digits, tail }: Minute, text: string): number | undefined {
  const at = head.length;
  // Quicker than `startsWith`.
  if (text.slice(0, at) !== head || !text.startsWith(tail, at + (digits > 0 ? 3 + digits : 2)))
    return undefined;
  let ms = digitAt(text, at) * 10 + digitAt(text, at + 1);
  for (let place = 0; place < 3; place++) ms = ms * 10 + (place < digits ? digitAt(text, at + 3 + place) : 0);
  return ms < 60_000 ? start + ms : undefined;
}

function digitAt(text: string, at: number): number {
  const value = text.charCodeAt(at) - 48;
  return value >= 0 && value <= 9 ? value : NaN;
}
