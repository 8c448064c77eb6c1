import { nameOfCommand } from '../command-name.js';
import type { Run } from '../records.js';

type Ran = Pick<Run, 'command' | 'cwd'>;

const TEST_SCRIPT = /^(npm|pnpm|yarn) (?:t|run(?:-script)? test)(?= |$)/;
const names = new WeakMap<Ran, string>();

/** A run's command in one spelling: `npm t` and `npm run test` are `npm test`. */
export function commandOf({ command }: Ran): string {
  return command.replace(TEST_SCRIPT, '$1 test');
}

/** A log that was imported or piped in has no exit of its own. */
export function isImportedOrPiped({ command }: Ran): boolean {
  return command === '-' || command.startsWith('console-mcp import ');
}

/** A run's tool and folder, as `vitest in /app`. Runs of different names are compared only if this is the same. */
export function toolOf(run: Ran): string | undefined {
  return run.cwd === null || isImportedOrPiped(run) ? undefined : `${defaultNameOf(run)} in ${run.cwd}`;
}

/**
 * For a run named after its command: the folders that tell it from others of that name, as for `npm test` in
 * two packages, or for `node a/index.js` and `node b/index.js`.
 */
export function foldersOf(run: Run): string | undefined {
  if (run.name !== defaultNameOf(run)) return undefined;
  const script = run.command.split(' ').find((word) => word.replaceAll('\\', '/').includes(`/${run.name}.`));
  return `${run.cwd} ${script?.replace(/^\.[/\\]|[^/\\]*$/g, '') ?? ''}`;
}

/** Whether two runs of one name belong together. */
export function belongTogether(one: Run, other: Run): boolean {
  const folders = [one, other].map(foldersOf);
  return folders.includes(undefined) || folders[0] === folders[1];
}

export function ranTheSame(one: Ran, other: Ran): boolean {
  return toolOf(one) !== undefined && one.cwd === other.cwd && commandOf(one) === commandOf(other);
}

function defaultNameOf(run: Ran): string {
  if (!names.has(run)) names.set(run, nameOfCommand([run.command]));
  return names.get(run)!;
}
