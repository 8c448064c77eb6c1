const DAY = new Intl.DateTimeFormat('en', { month: 'short', day: '2-digit' });
const FULL_DAY = new Intl.DateTimeFormat('en', { dateStyle: 'full' });

type Time = string | number;

/** Local time of day, to the second. */
export function clock(time: Time): string {
  return new Date(time).toTimeString().slice(0, 8);
}

export function shortDay(time: Time): string {
  return DAY.format(new Date(time));
}

export function isToday(time: Time): boolean {
  return new Date(time).toDateString() === new Date().toDateString();
}

/** With the date unless it is today's. */
export function moment(time: Time): string {
  return isToday(time) ? clock(time) : `${shortDay(time)} ${clock(time)}`;
}

export function dayName(time: Time): string {
  return `${isToday(time) ? 'Today · ' : ''}${FULL_DAY.format(new Date(time))}`;
}

export function span(ms: number): string {
  if (ms < 9950) return `${Number((Math.max(0, ms) / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'm'],
    [seconds % 60, 's'],
  ] as const;
  const first = parts.findIndex(([value]) => value > 0);
  const shown = parts.slice(first, first + 2).filter(([value]) => value > 0);
  return shown.map((part) => part.join('')).join(' ');
}
