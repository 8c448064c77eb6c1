const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3600_000, d: 86_400_000, w: 604_800_000 };
const AGE = /^(\d+(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)(?: ago)?$/i;
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

/**
 * Reads ISO 8601, a date or an age as epoch milliseconds. With no zone a time is local, as the times in
 * text replies are. A date alone stands for the given edge of that day.
 */
export function parseTime(text: string, edge: 'start' | 'end', now: number): number | undefined {
  const age = AGE.exec(text.trim());
  if (age) return Math.max(0, now - Number(age[1]) * UNIT_MS[age[2]![0]!.toLowerCase()]!);

  const [, date, clock = edge === 'start' ? '00:00' : '23:59:59.999', zone = ''] =
    ISO.exec(text.trim()) ?? [];
  // Date.parse would roll 30 February over into March.
  if (!date || new Date(date).toJSON()?.slice(0, 10) !== date) return undefined;
  const offset = zone.toUpperCase().replace(/^([+-]\d\d):?(\d\d)?$/, (_, h: string, m = '00') => `${h}:${m}`);
  const time = Date.parse(`${date}T${clock.replace(',', '.')}${offset}`);
  return Number.isNaN(time) ? undefined : time;
}
