import { duration } from '@console-mcp/tools';

export function ago(timestamp: string): string {
  return `${duration(Date.now() - Date.parse(timestamp))} ago`;
}

/** As in `2026-01-05 09:30:00`. */
export function localTime(timestamp: string | number): string {
  const date = new Date(timestamp);
  date.setTime(date.getTime() - date.getTimezoneOffset() * 60_000);
  return date.toISOString().slice(0, 19).replace('T', ' ');
}
