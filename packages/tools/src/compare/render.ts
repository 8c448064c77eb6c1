import { type Run } from '@console-mcp/core';
import { nameOnHost } from '../render/runs.js';
import { dotted, inline } from '../render/text.js';
import { plainText, type Differences, type Occurrence } from './differences.js';

/** Unless `max_bytes` asks for more, the text stops here. Each kind of difference gets its share. */
const BRIEF_BYTES = 900;
const LINE_CHARS = 130;
const FILES_SHOWN = 6;
const FRAME = /^\s*(?:at |File "|\^+\s*$|[}\])]+[,;]?\s*$)/;

interface ErrorLine {
  fingerprint: string;
  message: string;
  file: string | null;
  count: number;
  log_id: number | null;
}

export interface Comparison extends Differences {
  run: Run;
  base: Run;
  complete: boolean;
  errors_added: ErrorLine[];
  errors_removed: ErrorLine[];
  files_changed: string[];
  notices?: string[];
}

export function renderComparison(data: Comparison, input: object): string {
  const { run, base, files_changed: files, errors_added, errors_removed } = data;
  const isBrief = !('max_bytes' in input);
  const max = isBrief ? LINE_CHARS : 1000;
  const text = (line: string) => inline(plainText(line), max);
  const errors = (word: string, list: ErrorLine[]) =>
    list.map(
      ({ message, file, count, log_id }) =>
        `${word} ×${count}${log_id ? ` id ${log_id}` : ''}| ${inline(dotted(message, file), max)}`,
    );
  const lines = (word: string, list: Occurrence[], told: ErrorLine[]) =>
    list
      .filter(
        ({ example, first_id }) =>
          told.length === 0 ||
          !(
            FRAME.test(example) ||
            told.some(({ message, log_id }) => log_id === first_id || example.includes(message))
          ),
      )
      .map(
        ({ count, first_id, level, example }) =>
          `${word} ×${count} ${level[0]!.toUpperCase()} id ${first_id}| ${text(example)}`,
      );
  const kinds = [
    errors('NEW ERROR', errors_added),
    data.values.map(
      ({ line, base_line, first_id }) => `VALUE id ${first_id}| ${contrast(base_line, line, max)}`,
    ),
    lines('ADDED', data.added, errors_added),
    lines('REMOVED', data.removed, errors_removed),
    data.changed.map(
      ({ pattern, count, base_count, first_id }) =>
        `COUNT ${base_count}→${count} id ${first_id}| ${inline(pattern, max)}`,
    ),
    errors('ERROR GONE', errors_removed),
  ];
  const facts = [
    run.command !== base.command && `command| ${inline(base.command, max)} → ${inline(run.command, max)}`,
    run.commit !== base.commit &&
      `commit ${base.commit?.slice(0, 7) ?? 'none'} → ${run.commit?.slice(0, 7) ?? 'none'}`,
    files.length > 0 &&
      `files changed| ${inline(files.slice(0, isBrief ? FILES_SHOWN : Infinity).join(', '), isBrief ? 200 : Infinity)}${isBrief && files.length > FILES_SHOWN ? ` and ${files.length - FILES_SHOWN} more` : ''}`,
  ].filter((fact) => fact !== false);
  const heading = dotted(
    `${nameOnHost(run.name, run.host)} · run ${run.id} (${outline(run)}) against ${base.name === run.name && base.host === run.host ? '' : `${nameOnHost(base.name, base.host ?? (run.host && 'this machine'))} `}run ${base.id} (${outline(base)})`,
    kinds.every(({ length }) => length === 0) && 'the same output, apart from times and ids',
    !data.complete && 'NOT EXACT: too many distinct lines to compare them all',
  );

  let room = isBrief ? BRIEF_BYTES - Buffer.byteLength([heading, ...facts].join('\n')) : Infinity;
  const kept = kinds.map((): string[] => []);
  for (let at = 0; kinds.some(({ length }) => at < length); at++)
    kinds.forEach((rows, kind) => {
      if (at < rows.length && ((room -= Buffer.byteLength(rows[at]!) + 1) >= 0 || at === 0))
        kept[kind]!.push(rows[at]!);
    });
  const left = kinds.flat().length - kept.flat().length;
  return [
    heading,
    ...facts,
    ...kept.flat(),
    ...(left > 0 ? [`${left} more differences: pass max_bytes for all`] : []),
  ].join('\n');
}

function outline({ status, exit_code, signal, start_time, end_time, lines }: Run): string {
  const seconds = ((end_time === null ? Date.now() : Date.parse(end_time)) - Date.parse(start_time)) / 1000;
  const ending = signal ?? (exit_code === null ? status : `exit ${exit_code}`);
  return `${ending}, ${seconds.toFixed(seconds < 10 ? 1 : 0)}s, ${lines} lines`;
}

/** Both lines or, where they are long, only the words that differ, with the word before. */
function contrast(base: string, line: string, max: number): string {
  const [before, after] = [base, line].map((text) => plainText(text).split(' ')) as [string[], string[]];
  const differing = (words: string[], others: string[]) =>
    words.join(' ').length <= max / 2
      ? words
      : words.filter(
          (word, at) =>
            at < 2 ||
            word !== others[at] ||
            (!words[at + 1]?.includes('=') && words[at + 1] !== others[at + 1]),
        );
  return [differing(before, after), differing(after, before)]
    .map((words) => inline(words.join(' '), max))
    .join(' → ');
}
