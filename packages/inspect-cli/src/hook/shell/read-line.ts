import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, resolve } from 'node:path';
import type { ShellCall } from '../shell-call.js';
import { effectOf, filterKind } from './effects.js';
import { runnerKind } from './runners.js';
import { readSteps, type Step } from './steps.js';

/** A line whose whole output is that of tests, builds, checks or programs. */
export interface Recordable {
  /** Several where they are joined, as in `npm run build && npm test`. */
  commands: readonly Pick<Step, 'words' | 'input' | 'hidesExit'>[];
  cwd: string;
  /** All that the line sets, in order. */
  variables: [name: string, value: string][];
  /** A pipe or a redirection has taken some of the output. */
  isCut: boolean;
  /** The line's exit code is not the commands'. */
  hidesExit: boolean;
  hasTimeout: boolean;
}

export interface ShellLine {
  recordable?: Recordable;
  /** It runs under `console-logger`, which has stored it. */
  isWrapped: boolean;
  /** The command of a server that it starts bare. */
  server?: string[];
  /** Whether it changes files. A program that we do not know may. */
  edits: 'no' | 'maybe' | 'yes';
  mayRequest: boolean;
  /** What it names that could be a file. */
  paths: string[];
}

const UNKNOWN: ShellLine = { isWrapped: false, edits: 'maybe', mayRequest: true, paths: [] };
const MAX_PATHS = 100;

/** Tells what a line did from its words alone. */
export function readLine(call: Pick<ShellCall, 'line' | 'cwd' | 'hasMoved' | 'isBackground'>): ShellLine {
  const steps = readSteps(call.line);
  if (!steps) return UNKNOWN;
  const cwd = folderOf(steps, call);
  const runs = steps.filter((step) => !step.isFilter && runnerKind(step.words, cwd ?? call.cwd));
  const others = steps.filter((step) => !runs.includes(step) && !(runs.length > 0 && filterKind(step)));
  const effects = new Set(others.map(effectOf));
  const isBackground = call.isBackground || runs.some((step) => step.isBackground);
  const isPure =
    runs.length > 0 &&
    runs.every(({ input, isFallback }) => input !== null && !isFallback) &&
    [...effects].every((effect) => effect === 'prepares');
  const isWrapped = steps.some(({ words }) =>
    words.slice(0, 3).some((word) => /^console-logger(?:\.js)?$/.test(basename(word))),
  );
  const isOpen = runs.length > 0 || effects.has('unknown');
  const writes = effects.has('writes') || others.some(({ targets }) => targets.some(isInProject));
  return {
    recordable:
      isPure && !isWrapped && cwd !== undefined && !isBackground ? toRecordable(steps, runs, cwd) : undefined,
    isWrapped,
    server: runs.find((step) => isServer(step, isBackground, cwd ?? call.cwd))?.words,
    edits: writes
      ? 'yes'
      : isOpen || others.some(({ targets }) => targets.some((file) => !file.startsWith('/dev/')))
        ? 'maybe'
        : 'no',
    mayRequest: isOpen || effects.has('requests'),
    paths: steps
      .flatMap(({ words, targets }) => [...targets, ...words.slice(1)])
      .filter((word) => /^[^-\0][^\n\0]{0,250}$/.test(word))
      .slice(0, MAX_PATHS)
      .map((word) => resolve(cwd ?? call.cwd, word)),
  };
}

function toRecordable(steps: readonly Step[], runs: readonly Step[], cwd: string): Recordable {
  const exported = ({ words: [program, ...pairs] }: Step) =>
    program === 'export' ? pairs.map((pair) => pair.split(/=(.*)/s, 2) as [string, string]) : [];
  return {
    commands: runs,
    cwd,
    variables: steps.flatMap((step) => [...Object.entries(step.variables), ...exported(step)]),
    isCut: steps.some(
      (step) =>
        filterKind(step) === 'cuts' || ((step.isFilter || runs.includes(step)) && step.targets.length > 0),
    ),
    hidesExit: steps.slice(steps.indexOf(runs[0]!) + 1).some(({ hidesExit }) => hidesExit),
    hasTimeout: runs.some(({ hasTimeout }) => hasTimeout),
  };
}

/** `npm start` and `node app.js` may be a server or not. One that is sent to the background, or given a limit, is. */
function isServer({ words, hasTimeout }: Step, isBackground: boolean, cwd: string): boolean {
  const mayServe = words.some((word) => /^(?:start|(?:.*\/)?(?:server|app|main|index)\.\w+)$/.test(word));
  return (
    runnerKind(words, cwd) === 'server' ||
    (mayServe && (isBackground || (hasTimeout && words.includes('start'))))
  );
}

/** Where the line's commands ran. Undefined if that is not one known folder. */
function folderOf(
  steps: readonly Step[],
  { cwd, hasMoved }: Pick<ShellCall, 'cwd' | 'hasMoved'>,
): string | undefined {
  const isCd = ({ words }: Step) => /^(?:cd|pushd)$/.test(words[0] ?? '');
  const first = steps.findIndex((step) => effectOf(step) !== 'prepares');
  const last = steps.findLastIndex((step) => effectOf(step) !== 'prepares');
  if (steps.slice(first, hasMoved ? undefined : last).some(isCd)) return undefined;
  let folder = cwd;
  for (const { words, isExpanded, isInSubshell } of steps.slice(0, first).filter(isCd)) {
    const target = (words[1] ?? '~').replace(/^~(?=\/|$)/, homedir());
    if (hasMoved && !isInSubshell && !isAbsolute(target)) continue;
    if (isExpanded || target.startsWith('-')) return undefined;
    folder = resolve(folder, target);
  }
  return existsSync(folder) ? folder : undefined;
}

function isInProject(file: string): boolean {
  return !isAbsolute(file) && !/^[~$]|\.(?:log|out)$/.test(file);
}
