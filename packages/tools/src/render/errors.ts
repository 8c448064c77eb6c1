import { isAbsolute, join, relative } from 'node:path';
import {
  BROWSER,
  foldErrorText,
  isImportedOrPiped,
  type ErrorGroup,
  type ErrorStatus,
  type Run,
  type SetAside,
} from '@console-mcp/core';
import type { Format } from '../tool.js';
import { clip, clipMiddle } from './clip.js';
import { clock, dotted, inline, plural } from './text.js';

const HOSTS_SHOWN = 4;

const SET_ASIDE_WORDS: Record<SetAside, string> = {
  tests: 'logged by tests that passed',
  echo: 'it repeats the error beside it',
  symptom: 'an error explains it',
  weak: 'it may be harmless',
};

export const STATUS_WORDS: Record<ErrorStatus, string> = {
  new: 'new',
  recurring: 'recurring',
  not_seen: 'not seen',
};

/** Past this many bytes of a run's errors, the others get a line each. Past the second figure they are only counted. */
const [TRACES_BYTES, LINES_BYTES] = [1100, 2600];
/** If a command exits 0 but printed more errors than this, only this many are listed, a line each. */
const MAX_TOLERATED = 5;

/** The groups of one process, a paragraph each. */
export function renderErrorGroups(groups: readonly ErrorGroup[], run: Run, inFull: boolean): string[] {
  const own = groups.filter(({ process_id, status }) => process_id === run.id && status !== 'not_seen');
  const hasPassed =
    run.status === 'completed' && !isImportedOrPiped(run) && !run.rebuild_time && own.length > MAX_TOLERATED;
  if (inFull) return groups.map((group) => renderErrorGroup(group, run));
  if (hasPassed) {
    const lines = own.slice(0, MAX_TOLERATED).map((group) => `  ${briefly(group, run)}`);
    const heading =
      'It completed with exit 0. On the way it printed these, among others (status "new" lists them):';
    return [
      [heading, ...lines].join('\n'),
      ...renderErrorGroups(
        groups.filter((group) => !own.includes(group)),
        run,
        false,
      ),
    ];
  }
  const [paragraphs, lines] = [[], []] as [string[], string[]];
  let [bytes, unshown] = [0, 0];
  for (const group of groups) {
    const isWhole = bytes < TRACES_BYTES || group.status === 'not_seen' || group.seen_before.length > 0;
    if (!isWhole && bytes >= LINES_BYTES) unshown++;
    else if (isWhole) bytes += paragraphs[paragraphs.push(renderErrorGroup(group, run)) - 1]!.length;
    else
      bytes +=
        lines[lines.push(`${STATUS_WORDS[group.status].toUpperCase()} ${briefly(group, run)}`) - 1]!.length;
  }
  if (lines.length + unshown === 0) return paragraphs;
  const more = `${unshown > 0 ? `… and ${unshown} more. ` : ''}With max_bytes, all are given in full.`;
  return [...paragraphs, [...lines, more].join('\n')];
}

function briefly(group: ErrorGroup, run: Run): string {
  const place = placeOf({ ...group, file: fromRoot(group, run) });
  const part = group.part !== null && `part ${inline(group.part, 60)}`;
  return dotted(
    `×${group.count}  ${inline(group.message, 140)}`,
    part,
    place,
    group.log_id !== null && `log ${group.log_id}`,
    remarksOn(group),
  );
}

/** As in `set aside: 2 errors logged by tests that passed, 3 minor (set_aside lists them)`. */
export function describeSetAside(byTests: number | undefined, others: number | undefined): string | false {
  const counts = [
    byTests && `${plural(byTests, 'error')} logged by tests that passed`,
    others && `${others} minor`,
  ];
  return counts.some(Boolean) && `set aside: ${counts.filter(Boolean).join(', ')} (set_aside lists them)`;
}

/** What is to be said of a group beside its status. */
function remarksOn({ weak, in_passing_run, set_aside, files }: ErrorGroup): string | false {
  const remarks = dotted(
    files && `in ${inline(files.join(', '), 300)}`,
    weak && 'a guess, as no error was recognised there',
    in_passing_run && 'the last passing run printed this too',
    set_aside && `set aside: ${SET_ASIDE_WORDS[set_aside]}`,
  );
  return remarks !== '' && remarks;
}

/** A group that still occurs gets its place and trace. One that is not seen gets a line. */
export function renderErrorGroup(group: ErrorGroup & { unfolded?: boolean }, run?: Run): string {
  const headline = `${STATUS_WORDS[group.status].toUpperCase()} ×${group.count}  ${inline(group.message, 500)}`;
  const facts = dotted(
    hostsOf(group),
    group.part !== null && `part ${inline(group.part, 60)}`,
    placeOf({ ...group, file: fromRoot(group, run) }),
    group.status !== 'not_seen' && group.request && `in ${inline(group.request, 120)}`,
    group.code !== null && !group.message.includes(group.code) && inline(group.code),
    `last ${clock(group.last_seen)}`,
    group.status !== 'not_seen' && group.log_id !== null && `log ${group.log_id}`,
    `fp ${group.fingerprint}`,
  );
  if (group.status === 'not_seen' && !group.unfolded)
    return `${dotted(headline, facts)}\n  ${evidenceOf(group)}`;
  const trace = group.unfolded ? group.text.split('\n') : fold(group.text, group.file, group.message);
  const notes = group.seen_before.map(
    ({ summary_id, title, commit, host }) =>
      `  Seen before: summary ${summary_id}, ${JSON.stringify(clip(title, 200))}${commit ? ` (${inline(commit.slice(0, 7))})` : ''}${host ? ` by ${inline(host, 60)}` : ''}`,
  );
  return [
    headline,
    `  ${dotted(facts, evidenceOf(group), remarksOn(group))}`,
    ...messagesOf(group).map((message) => `  ${message}`),
    ...trace.map((line) => `  | ${line}`),
    ...(group.thrown_in ? [`  | thrown in ${inline(group.thrown_in, 500)}`] : []),
    ...(group.locals ? [`  |   locals ${inline(group.locals, 500)}`] : []),
    ...serverErrorOf(group).map((line) => `  ${line}`),
    ...notes,
  ].join('\n');
}

/** Makes a path relative to the root, where an agent works. It is stored relative to the command's folder. */
function fromRoot({ file, process_id, part }: ErrorGroup, run: Run | undefined): string | null {
  if (!file || !run?.root || !run.cwd || run.id !== process_id || run.pid === null || isAbsolute(file))
    return file;
  if (part === BROWSER) return file;
  const folder = relative(run.root, run.cwd);
  return folder === '' || folder.startsWith('..') || file.includes('://') ? file : join(folder, file);
}

/** The different messages that a group has joined. */
function messagesOf({ messages = [] }: ErrorGroup): string[] {
  return messages.map(({ message, count }) => `×${count} ${inline(message, 160)}`);
}

function serverErrorOf({ server_error: cause }: ErrorGroup): string[] {
  if (!cause) return [];
  const place = placeOf({ ...cause, column: null });
  return [
    `Server error then, in ${inline(cause.process_name, 60)}: ${dotted(inline(cause.message, 200), place, `fp ${cause.fingerprint}`)}`,
  ];
}

/** Why a group has its status, where that needs saying. */
export function evidenceOf({ status, checked, note }: ErrorGroup): string | null {
  const words = note && inline(note);
  return status === 'not_seen' ? `${checked ? 'checked' : 'not checked'}: ${words}` : words;
}

function hostsOf({ hosts = [] }: ErrorGroup): string | false {
  const more = hosts.length > HOSTS_SHOWN ? ', …' : '';
  return (
    hosts.length > 1 &&
    `on ${hosts.length} hosts: ${inline(hosts.slice(0, HOSTS_SHOWN).join(', '), 200)}${more}`
  );
}

export function placeOf({ file, line, column }: Pick<ErrorGroup, 'file' | 'line' | 'column'>): string | null {
  return file && inline([file, line, column].filter((part) => part !== null).join(':'));
}

/** A text reply shows the folded trace, so that is what it clips. */
export function clipErrorGroups(groups: readonly ErrorGroup[], max: number, format: Format): ErrorGroup[] {
  return groups.map((group) => ({
    ...group,
    message: clip(group.message, max),
    messages: group.messages?.map((one) => ({ ...one, message: clip(one.message, max) })),
    seen_before: group.seen_before.map((seen) => ({ ...seen, title: clip(seen.title, max) })),
    text: clipMiddle(
      format === 'text' && group.text.length > max ? fold(group.text, group.file).join('\n') : group.text,
      max,
    ),
  }));
}

const folded = new Map<string, string[]>();

/** Fitting a reply to its budget renders it many times over, so folds are kept until it is sent. */
function fold(text: string, file: string | null, headline?: string): string[] {
  if (folded.size === 0) queueMicrotask(() => folded.clear());
  const key = `${file}\0${headline}\0${text}`;
  if (!folded.has(key)) folded.set(key, foldErrorText(text, file, headline));
  return folded.get(key)!;
}
