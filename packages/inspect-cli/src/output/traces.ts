import { dotted, localTime } from '@console-mcp/tools';
import type { Colors } from './output.js';
import { printable, printableJson } from './printable.js';

type Fields = Record<string, unknown>;

const OWN_FIELDS = ['_id', 'rawId', 'parentId', 'children', 'rawTrace', 'process_name', 'process_id'];

/** A stored step reads as one line of what happened. Whatever a query has reshaped stays JSON. */
export function traceLine(document: Fields, colors: Colors, mayBeWhole: boolean): string {
  const { id, action, timestamp, file, line, ...step } = (document.rawTrace ?? {}) as Fields;
  const isStored = 'rawId' in document && Object.keys(document).every((field) => OWN_FIELDS.includes(field));
  const isTime = typeof timestamp === 'number' && timestamp >= 0 && timestamp < Date.UTC(9999, 0);
  if (!mayBeWhole || !isStored || !isTime || typeof action !== 'string') return printableJson(document);

  const what =
    action === 'functionCall'
      ? call(step, colors)
      : `${colors.cyan(printable(action))} ${printableJson(step)}`;
  const about = dotted(
    typeof step.duration === 'number' && `${Number(step.duration.toFixed(2))} ms`,
    file != null && `${shown(file)}:${shown(line ?? '?')}`,
    `id ${shown(document.rawId ?? id)}`,
    document.parentId != null && `in ${shown(document.parentId)}`,
  );
  return `${colors.dim(localTime(timestamp))} ${what}  ${colors.dim(about)}`;
}

function call({ className, functionName, params, result, error, open }: Fields, colors: Colors): string {
  const name = [className, functionName].filter(Boolean).map(shown).join('.');
  const head = `${colors.bold(name)}(${[params ?? []]
    .flat()
    .map((value) => printableJson(value))
    .join(', ')})`;
  if (error == null)
    return `${head} ${open ? colors.yellow('not ended') : `→ ${printableJson(result ?? null)}`}`;
  const { name: kind, message } = error as Fields;
  return `${head} ${colors.red(`threw ${message === undefined ? shown(error) : `${shown(kind ?? 'Error')}: ${shown(message)}`}`)}`;
}

function shown(value: unknown): string {
  return typeof value === 'string' ? printable(value) : printableJson(value);
}
