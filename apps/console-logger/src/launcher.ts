import { closeSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { CaptureHost } from '@console-mcp/capture-cli';

// Node obeys NODE_OPTIONS, raises the limit on open files and forgets which signals were ignored, before it runs
// a line of ours. Only a shell that starts it can step in. npm's shims for Windows follow the `#!` line, though,
// so a build on Windows keeps Node's.

const FOR_THE_COMMAND = ['NODE_OPTIONS', 'NODE_DEBUG', 'NODE_V8_COVERAGE'];
const SAVED = 'CONSOLE_LOGGER_SAVED_';
/** Linux starts no program with a variable of more than 128 kB. */
const MAX_SAVED_LENGTH = 100_000;
/** Those among which Node opens pipes of its own. */
const DESCRIPTORS = '3 4 5 6 7 8 9 10 11 12 13 14 15 16';

const SHELL_STEPS = [
  // A shell drops variables such as `a.b`, and changes others.
  `if [ -r /proc/$$/environ ]; then ${SAVED}ALL=$(base64 /proc/$$/environ 2>/dev/null)`,
  `[ \${#${SAVED}ALL} -lt ${MAX_SAVED_LENGTH} ] && export ${SAVED}ALL`,
  `while read -r ${SAVED}FIELD ${SAVED}SIGNALS && [ "$${SAVED}FIELD" != SigIgn: ]; do :; done </proc/$$/status`,
  `else ${SAVED}SIGNALS=$(exec 2>/dev/null; /bin/sh -c 'kill -HUP $$' && echo 1); fi`,
  `${SAVED}LIMITS=$(ulimit -Sn; ulimit -Hn)`,
  `for ${SAVED}N in ${DESCRIPTORS}; do [ -p /dev/fd/$${SAVED}N ] && ${SAVED}PIPES="$${SAVED}PIPES $${SAVED}N"; done`,
  `export ${SAVED}SIGNALS ${SAVED}LIMITS ${SAVED}PIPES`,
  ...FOR_THE_COMMAND.map((name) => `[ "$${name}" ] && export ${SAVED}${name}="$${name}" && unset ${name}`),
  // An environment that is too long for a variable goes in a here-document, on a free descriptor. IFS ends in a newline.
  `[ \${#${SAVED}ALL} -lt ${MAX_SAVED_LENGTH} ] || for ${SAVED}FD in 9 8 7 6 5 4 3; do [ -e /proc/$$/fd/$${SAVED}FD ] && continue`,
  `export ${SAVED}FD`,
  `eval 'exec node "$0" "$@"' "$${SAVED}FD<<.\${IFS#??}\\$${SAVED}ALL\${IFS#??}."; done`,
  'exec node "$0" "$@"',
];

/** To JavaScript, the shell's second line is a string and a comment. */
const STARTS = { node: '#!/usr/bin/env node\n', shell: `#!/bin/sh\n':' //; ${SHELL_STEPS.join('; ')}\n` };

/** Makes the built command start in the way that suits the system that builds it. */
export function setLauncher(file: string): void {
  const program = readFileSync(file, 'utf8').replace(/^#!.*\n(?:':' \/\/;.*\n)?/, '');
  // A new file, since pnpm links the old one to its store.
  writeFileSync(`${file}.new`, STARTS[process.platform === 'win32' ? 'node' : 'shell'] + program, {
    mode: 0o755,
  });
  renameSync(`${file}.new`, file);
}

/** What this process was started with, as the launcher saved it. */
export function readLaunch(given: NodeJS.ProcessEnv): Omit<CaptureHost, 'cwd' | 'warn'> {
  const mask = Number.parseInt(given[`${SAVED}SIGNALS`]?.slice(-8) || '0', 16);
  const ignoredSignals = Array.from({ length: 31 }, (_, bit) => bit + 1).filter(
    (it) => mask & (1 << (it - 1)),
  );
  const all = given[`${SAVED}ALL`] ?? readAndClose(given[`${SAVED}FD`]);
  const pairs = all ? readPairs(Buffer.from(all, 'base64').toString()) : Object.entries(given);
  const env = Object.fromEntries(pairs.filter(([name]) => !name.startsWith(SAVED)));
  for (const name of FOR_THE_COMMAND) if (given[SAVED + name]) env[name] = given[SAVED + name];
  const [soft, hard] = given[`${SAVED}LIMITS`]?.split('\n').map(Number) ?? [];
  const inheritedPipes = given[`${SAVED}PIPES`]?.match(/\d+/g)?.map(Number);
  return { env, ignoredSignals, inheritedPipes, openFileLimit: soft && soft !== hard ? soft : undefined };
}

function readAndClose(fd: string | undefined): string | undefined {
  if (fd === undefined) return undefined;
  const text = readFileSync(Number(fd), 'latin1');
  closeSync(Number(fd));
  return text;
}

function readPairs(environ: string): [string, string][] {
  return [...environ.matchAll(/([^\0=]+)=([^\0]*)/g)].map(([, name, value]) => [name!, value!]);
}
