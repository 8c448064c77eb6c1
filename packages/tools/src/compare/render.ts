import { withoutHeader, type Run } from '@console-mcp/core';
import { condense } from '../render/records.js';
import { nameOnHost } from '../render/runs.js';
import { dotted, inline, plural } from '../render/text.js';
import type { Differences, PatternCount } from './differences.js';
import { MASK, maskFor } from './mask.js';

/** Unless `max_bytes` asks for more, the text stops here. Each kind of difference gets its share. */
const BRIEF_BYTES = 900;
const LINE_CHARS = 130;
const CONTEXT_CHARS = 40;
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
  /** All lines were compared, and they agree. */
  same: boolean;
  complete: boolean;
  /** Why it is not complete. */
  gaps: string[];
  errors_added: ErrorLine[];
  errors_removed: ErrorLine[];
  files_changed: string[];
  notices?: string[];
}

export function renderComparison(data: Comparison, input: object): string {
  const { run, base, files_changed: files, errors_added, errors_removed } = data;
  const isBrief = !('max_bytes' in input);
  const max = isBrief ? LINE_CHARS : 1000;
  const text = (line: string) => inline(plainText(line) || line.trim() || '(blank line)', max);
  const mask = maskFor([run, base]);
  const errors = (word: string, list: ErrorLine[]) =>
    list.map(
      ({ message, file, count, log_id }) =>
        `${word} ×${count}${log_id ? ` id ${log_id}` : ''}| ${inline(dotted(message, file), max)}`,
    );
  const lines = (word: string, list: PatternCount[], reported: ErrorLine[]) =>
    list
      .filter(
        ({ example, first_id }) =>
          reported.length === 0 ||
          !(
            FRAME.test(example) ||
            reported.some(({ message, log_id }) => log_id === first_id || example.includes(message))
          ),
      )
      .map(
        ({ count, first_id, level, example }) =>
          `${word} ×${count} ${level[0]!.toUpperCase()} id ${first_id}| ${text(example)}`,
      );
  const kinds = [
    errors('NEW ERROR', errors_added),
    data.values.map(
      ({ line, base_line, first_id }) => `VALUE id ${first_id}| ${contrast([base_line, line], mask, max)}`,
    ),
    lines('ADDED', data.added, errors_added),
    lines('REMOVED', data.removed, errors_removed),
    data.changed.map(
      ({ pattern, count, base_count, first_id }) =>
        `COUNT ${base_count}→${count} id ${first_id}| ${inline(pattern || '(blank line)', max)}`,
    ),
    data.moved.map(
      ({ line, base_line, first_id }) =>
        `ORDER id ${first_id}| "${text(line)}" now comes before "${text(base_line)}"`,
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
    data.same &&
      `the same output${[run, base].some(({ status }) => status === 'running') ? ' so far' : ''}, apart from times, pids and random ids`,
    !data.complete && `NOT ALL COMPARED: ${data.gaps.join(', ')}`,
  );

  let room = isBrief ? BRIEF_BYTES - Buffer.byteLength([heading, ...facts].join('\n')) : Infinity;
  const kept = kinds.map((): string[] => []);
  for (let at = 0; kinds.some(({ length }) => at < length); at++)
    kinds.forEach((rows, kind) => {
      if (at < rows.length && ((room -= Buffer.byteLength(rows[at]!) + 1) >= 0 || at === 0))
        kept[kind]!.push(rows[at]!);
    });
  const left = kinds.flat().length - kept.flat().length;
  const advice =
    left > 0 ? `: max_bytes shows ${data.unlisted > 0 ? `${left} of them` : 'all'}` : ' not shown';
  const rest = left + data.unlisted > 0 ? [plural(left + data.unlisted, 'more difference') + advice] : [];
  return [heading, ...facts, ...kept.flat(), ...rest].join('\n');
}

function outline({ status, exit_code, signal, start_time, end_time, lines }: Run): string {
  const seconds = ((end_time === null ? Date.now() : Date.parse(end_time)) - Date.parse(start_time)) / 1000;
  const ending =
    signal ?? (exit_code === null && status !== 'ended' ? status : `exit ${exit_code ?? 'unknown'}`);
  return `${ending}, ${seconds.toFixed(seconds < 10 ? 1 : 0)}s, ${lines} lines`;
}

/** A line's message and fields, without its time and level. */
function plainText(line: string): string {
  return withoutHeader(condense([line]).texts[0]!);
}

/** Both lines with `*` for what is masked or, where they are long, from shortly before they first differ. */
function contrast(lines: string[], mask: (line: string) => string, max: number): string {
  const plain = lines.map((line) => mask(plainText(line)));
  // The difference may lie in the header.
  const [before = '', after = ''] = plain[0] === plain[1] ? lines.map(mask) : plain;
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  const from = Math.max(before.length, after.length) > max ? Math.max(0, at - CONTEXT_CHARS) : 0;
  const show = (text: string) => inline(text.slice(from).replaceAll(MASK, '*'), max);
  return [before, after].map((text) => `${from > 0 ? '…' : ''}${show(text)}`).join(' → ');
}
