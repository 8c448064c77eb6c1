import { clip } from './clip.js';

export function plural(amount: number, noun: string, nouns = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : nouns}`;
}

/** As in `2026-01-05 09:30:00`. */
export function localTime(timestamp: string | number): string {
  const date = new Date(timestamp);
  date.setTime(date.getTime() - date.getTimezoneOffset() * 60_000);
  return date.toISOString().slice(0, -5).replace('T', ' ');
}

/** Local time, with the date unless it is today's. */
export function clock(timestamp: string): string {
  const time = localTime(timestamp);
  return time.slice(0, -8) === localTime(Date.now()).slice(0, -8) ? time.slice(-8) : time;
}

/** As in `the last 2h`. More than a century is `all time`. */
export function periodOf(hours: number): string {
  return hours > 876_000 ? 'all time' : `the last ${Number(hours.toFixed(3))}h`;
}

export function duration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  if (seconds < 120) return `${seconds}s`;
  if (seconds < 7200) return `${Math.round(seconds / 60)}m`;
  return seconds < 172_800 ? `${Math.round(seconds / 3600)}h` : `${Math.round(seconds / 86_400)}d`;
}

export function size(bytes: number): string {
  return bytes < 2 ** 20
    ? `${Math.round(bytes / 1024)} kB`
    : `${(bytes / 2 ** 20).toFixed(bytes < 2 ** 24 ? 1 : 0)} MB`;
}

/** Text from outside, kept to one line of a reply. */
export function inline(text: string, max = 300): string {
  return clip(text, max).replaceAll('\n', '␊');
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
