import type { Entry } from '@console-mcp/core';
import { stringify } from 'csv-stringify/sync';
import { printable, printableJson } from '../output/printable.js';

export const FORMATS = ['text', 'jsonl', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

const CSV_COLUMNS = ['id', 'timestamp', 'process_name', 'process_id', 'level', 'source', 'message'];
/** Some spreadsheets trim a cell before they look for a formula, and take the full-width signs too. */
const FORMULA = /^(?:[\t\r]|[\s\p{Cf}]*[=+\-@＝＋－＠])/u;

export interface Encoder {
  heading: string;
  encode(entries: readonly Entry[]): string;
}

/** `prefix` puts the time, process and level before each line of text. */
export function encoderOf(format: Format, prefix: boolean): Encoder {
  if (format === 'csv') return { heading: stringify([CSV_COLUMNS]), encode: toCsv };
  if (format === 'jsonl') return { heading: '', encode: toJsonLines };
  const line = ({ timestamp, process_name, level, message }: Entry) =>
    prefix ? `${timestamp} ${process_name} ${level.toUpperCase()} ${message}` : message;
  return {
    heading: '',
    encode: (entries) => entries.map((entry) => `${withoutControls(line(entry))}\n`).join(''),
  };
}

export function toJsonLines(records: readonly object[]): string {
  return records.map((record) => `${printableJson(record)}\n`).join('');
}

function toCsv(entries: readonly Entry[]): string {
  const cell = (text: string) => withoutControls(FORMULA.test(text) ? `'${text}` : text);
  // Semicolons and tabs part cells in some locales.
  return stringify([...entries], { columns: CSV_COLUMNS, quoted_match: /[;\t]/, cast: { string: cell } });
}

/** An export keeps the marks of right-to-left text, which a screen would not. */
function withoutControls(text: string): string {
  return text.replace(/[\0-\x08\n-\x1f\x7f-\x9f]/g, printable);
}
