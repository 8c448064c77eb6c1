import { LEVELS } from '@console-mcp/core';
import * as z from 'zod';
import { parseTime } from './time.js';

// Arguments that several tools share. Every word here is paid for in each tools/list.

export const processName = z.string().max(1000);
export const projectName = z.string().max(1000);

export const partName = z.string().max(1000).optional();
export const runId = z.int().min(1).optional();

export const level = z.enum(LEVELS).optional();

/** A larger number is lowered to the cap, not refused. */
export function count(fallback: number, cap = 1000, least = 1): z.ZodType<number, number | undefined> {
  return z
    .int()
    .min(least)
    .default(fallback)
    .transform((value) => Math.min(value, cap));
}

export function hours(fallback: number): z.ZodDefault<z.ZodNumber> {
  return z.number().positive().default(fallback);
}

/** The start of the last so many hours, in epoch milliseconds. */
export function hoursAgo(amount: number): number {
  return Math.max(0, Date.now() - amount * 3600_000);
}

function time(edge: 'start' | 'end') {
  return z.string().transform((text, context) => {
    const parsed = parseTime(text, edge, Date.now());
    if (parsed !== undefined) return parsed;
    context.addIssue('It takes ISO 8601 (2026-01-05T09:30:00Z), a date (2026-01-05) or an age (15m, 2h, 7d)');
    return z.NEVER;
  });
}

/** Both give epoch milliseconds. */
export const since = time('start').optional().describe('ISO time, 15m or 7d');
export const until = time('end').optional();

/** The cursor of tail, errors and wait. Only the store can read it. */
export const cursor = z.string().max(5000).optional();
