import { readFields, type FieldValue } from '@console-mcp/core';

/** Fields that are left out, since a reply shows each line's time and level, and the run implies its host and pid. */
const HEADER_FIELDS =
  /^(?:level|lvl|severity|levelname|log\.level|time|ts|timestamp|@timestamp|asctime|pid|hostname|v)$/;

/**
 * Gives JSON lines as their messages and fields, and other lines as they are. The fields that all the JSON lines
 * share are given once, as `shared`.
 */
export function condense(lines: readonly string[]): { texts: string[]; shared: string } {
  const records = lines
    .map(readRecord)
    .map(
      (record) =>
        record && { ...record, pairs: record.fields.map(([name, value]) => `${name}=${quote(value)}`) },
    );
  const [first, ...rest] = records.filter((record) => record !== undefined);
  const shared =
    rest.length === 0 ? [] : first!.pairs.filter((pair) => rest.every(({ pairs }) => pairs.includes(pair)));
  const texts = records.map((record, at) => {
    const own = record?.pairs.filter((pair) => !shared.includes(pair)) ?? [];
    return (record && [record.lead, ...own].filter(Boolean).join(' ')) || lines[at]!;
  });
  return { texts, shared: shared.join(' ') };
}

/** A JSON line's message, and its fields without those that any log record has. */
export function readRecord(line: string): { lead: string; fields: [string, FieldValue][] } | undefined {
  if (!line.trimEnd().endsWith('}')) return undefined;
  const { fields, messageName, prefix, own = 0 } = readFields(line);
  // Data that a program prints, and that is no log record, stays as it is.
  if (
    prefix === undefined ||
    (messageName === undefined && ![...fields.keys()].some((name) => HEADER_FIELDS.test(name)))
  )
    return undefined;
  return {
    lead: `${prefix}${messageName === undefined ? '' : String(fields.get(messageName))}`.trimEnd(),
    fields: [...fields].slice(0, own).filter(([name]) => name !== messageName && !HEADER_FIELDS.test(name)),
  };
}

function quote(value: FieldValue): string {
  return typeof value === 'string' && /^$|^[^[].*\s|\n/.test(value) ? JSON.stringify(value) : String(value);
}
