import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { CaptureHost, CaptureOptions } from '../options.js';

export interface Command {
  file: string;
  args: string[];
  /** The line that the shell is given, if it is one. */
  shellLine: string | null;
}

/** A command that cannot start, with the exit code that a shell gives for it. */
export class StartError extends Error {
  constructor(
    message: string,
    readonly exitCode: 126 | 127,
  ) {
    super(message);
  }
}

type Place = Pick<CaptureHost, 'cwd' | 'env'>;

const SHELL_SYNTAX = /[\s|&;<>()$`*?"']/;
const DEFAULT_PATH = '/usr/local/bin:/usr/bin:/bin';

export function resolveCommand(options: Pick<CaptureOptions, 'command' | 'shell'>, place: Place): Command {
  const [file = '', ...args] = options.command;
  const isLine = args.length === 0 && SHELL_SYNTAX.test(file) && !findProgram(file, place);
  if (!options.shell && !isLine) return { file, args, shellLine: null };
  const shellLine = options.command.join(' ');
  if (process.platform === 'win32') {
    return { file: place.env.ComSpec ?? 'cmd.exe', args: ['/d', '/s', '/c', `"${shellLine}"`], shellLine };
  }
  const { SHELL } = place.env;
  const shell = SHELL && findProgram(SHELL, place)?.executable ? SHELL : '/bin/sh';
  return { file: shell, args: ['-c', shellLine], shellLine };
}

/** Looks a name up as a shell would. Without an executable of that name, gives a file that is not one. */
export function findProgram(name: string, { cwd, env }: Place): { path: string; executable: boolean } | null {
  const windows = process.platform === 'win32';
  const isPath = name.includes('/') || (windows && name.includes('\\'));
  const folders = isPath ? [''] : (env.PATH ?? env.Path ?? DEFAULT_PATH).split(delimiter);
  if (windows && !isPath) folders.unshift('');
  const endings = windows ? [...(env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').split(';'), ''] : [''];
  let refused = null;
  for (const path of folders.flatMap((folder) => endings.map((end) => resolve(cwd, folder, name + end)))) {
    const kind = kindOf(path);
    if (kind === 'executable') return { path, executable: true };
    if (kind === 'file' || (kind === 'folder' && isPath)) refused ??= { path, executable: false };
  }
  return refused;
}

/** Gives the program's path, or throws a `StartError`. */
export function requireProgram(name: string, processName: string, place: Place): string {
  const found = findProgram(name, place);
  if (found?.executable) return found.path;
  if (found)
    throw new StartError(`${JSON.stringify(name)}: permission denied, or not an executable file`, 126);
  throw new StartError(`${JSON.stringify(name)}: command not found${hintFor(name, processName, place)}`, 127);
}

function hintFor(missing: string, processName: string, place: Place): string {
  if (/^\w+=/.test(missing)) return '. Set variables before console-logger, or put env before them';
  const options = missing.startsWith('-') ? '. Options of console-logger stand before the name' : '';
  if (!findProgram(processName, place)?.executable) return options;
  return `${options}. If ${JSON.stringify(processName)} is the command, put a name before it`;
}

function kindOf(path: string): 'executable' | 'file' | 'folder' | 'missing' {
  let kind: 'file' | 'missing' = 'missing';
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return 'missing';
    if (stats.isDirectory()) return 'folder';
    kind = 'file';
    accessSync(path, constants.X_OK);
    return 'executable';
  } catch {
    return kind;
  }
}
