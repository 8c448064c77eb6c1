import type { CaptureHost } from '../options.js';

/** A program to start, with its whole environment. */
export interface Launch {
  file: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

const SET_BY_SHELLS = ['PWD', 'OLDPWD', 'SHLVL', '_'];
const READ_BY_SHELLS = /^(?:IFS|PS\d|OPT(?:IND|ERR)|PPID|LINENO|RANDOM|SECONDS|E?UID|SHELLOPTS|BASH\w*)$/;
const CARRIER = 'CONSOLE_LOGGER_VARIABLES_';
/** Linux starts no program with a variable of more than 128 kB. */
const PIECE = /.{1,30000}/gsu;

/**
 * Starts a program from a shell script, for what Node cannot do between fork and exec. The script is given the
 * line that becomes the program. Its environment arrives as it is, although a shell would drop or change some of it.
 */
export function throughShell(
  { file, args, env }: Launch,
  { ignoredSignals = [], openFileLimit }: CaptureHost,
  script: (run: string) => string,
): Launch {
  const shellEnv: NodeJS.ProcessEnv = {};
  const assignments: string[] = [];
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) continue;
    if (/^[A-Za-z_]\w*$/.test(name) && !SET_BY_SHELLS.includes(name) && !READ_BY_SHELLS.test(name)) {
      shellEnv[name] = value;
    } else if (!name.startsWith('-')) {
      assignments.push(shellQuote(`${name}=${value}`));
    }
  }
  // Not among the shell's arguments, which every user can read.
  const carriers = (assignments.join(' ').match(PIECE) ?? []).map((piece, index) => {
    shellEnv[CARRIER + index] = piece;
    return CARRIER + index;
  });
  const unset = [...SET_BY_SHELLS, ...carriers].map((name) => `-u ${name}`).join(' ');
  const run = `eval "exec /usr/bin/env ${unset} ${carriers.map((name) => `$${name}`).join('')} \\"\\$@\\""`;
  const limit = openFileLimit ? `ulimit -Sn ${openFileLimit}; ` : '';
  const ignore = ignoredSignals.length > 0 ? `trap '' ${ignoredSignals.join(' ')}\n` : '';
  // `env` would take such a name for a variable or an option.
  const program = /=|^-/.test(file) ? ['/bin/sh', '-c', 'exec "$0" "$@"', file] : [file];
  return {
    file: '/bin/sh',
    args: ['-c', ignore + script(limit + run), 'sh', ...program, ...args],
    env: shellEnv,
  };
}

export function shellQuote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
