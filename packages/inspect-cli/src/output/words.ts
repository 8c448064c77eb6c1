import type { Run } from '@console-mcp/core';
import type { Colors } from './output.js';

export const HOW_TO_START = 'Record one with: console-logger NAME COMMAND';

const SPANS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
] as const;

export function digits(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(amount: number, noun: string, plural = `${noun}s`): string {
  return `${digits(amount)} ${amount === 1 ? noun : plural}`;
}

export function bytes(amount: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, amount)) / 10));
  const scaled = amount / 1024 ** power;
  return `${scaled.toFixed(power > 1 && scaled < 10 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

export function span(ms: number): string {
  const seconds = Math.max(0, ms / 1000);
  const [unit, size] = SPANS.find(([, length]) => seconds >= 2 * length) ?? ['s', 1];
  return `${Math.round(seconds / size)}${unit}`;
}

export function ago(timestamp: string): string {
  return `${span(Date.now() - Date.parse(timestamp))} ago`;
}

/** As in `2026-01-05 09:30:00`. */
export function localTime(timestamp: string | number): string {
  const date = new Date(timestamp);
  date.setTime(date.getTime() - date.getTimezoneOffset() * 60_000);
  return date.toISOString().slice(0, 19).replace('T', ' ');
}

export function facts(...parts: (string | false | null | undefined)[]): string {
  return parts.filter((part) => part).join(' · ');
}

/** As in `failed (exit 1)`. */
export function outcomeOf({ status, signal, exit_code }: Run): string {
  return signal || exit_code ? `${status} (${signal ?? `exit ${exit_code}`})` : status;
}

export function paintOutcome(text: string, { status }: Run, colors: Colors): string {
  const paint = {
    running: colors.green,
    completed: String,
    failed: colors.red,
    stopped: colors.dim,
    lost: colors.yellow,
  };
  return paint[status](text);
}

/** A word as it must be typed in a POSIX shell, for commands that we suggest. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
