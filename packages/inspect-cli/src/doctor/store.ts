import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openStore, StoreError } from '@console-mcp/storage';
import { size } from '@console-mcp/tools';
import { counted } from '../output/amounts.js';
import { shellWord } from '../output/printable.js';
import { askSqlite } from './ask-sqlite.js';
import { fail, ok, reasonOf, warn, type Finding } from './finding.js';

const LOW_SPACE = 50 * 2 ** 20;
const ELSEWHERE = 'set CONSOLE_LOG_DIR to a folder of your own';

/** Creates nothing: a folder that is missing is judged by the one that it would be made in. */
export function checkFolder(dir: string, platform: NodeJS.Platform): Finding {
  let nearest = dir;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const stats = statSync(nearest);
  if (!stats.isDirectory())
    return fail('Folder', `${nearest} is not a folder`, `Move it away, or ${ELSEWHERE}.`);
  if (!allows(nearest, constants.W_OK | constants.X_OK))
    return fail('Folder', `${nearest} is not writable`, `Change its owner or mode, or ${ELSEWHERE}.`);
  const { bavail, bsize } = statfsSync(nearest);
  const free = bavail * bsize;
  if (free < LOW_SPACE)
    return (free === 0 ? fail : warn)(
      'Folder',
      `${nearest} has ${size(free)} free`,
      'Free some space, as with: console-mcp prune 1d',
    );
  if (nearest !== dir) return ok('Folder', `${dir} will be made by the first run`);
  const file = statSync(join(dir, 'console_logs.db'), { throwIfNoEntry: false });
  if (platform !== 'win32' && file && stats.mode & 0o011 && file.mode & 0o044) {
    return warn(
      'Folder',
      `other users can read the logs in ${dir}`,
      `Close it with: chmod 700 ${shellWord(dir)}`,
    );
  }
  return ok('Folder', `${dir} is writable, with ${size(free)} free`);
}

/** Opens it read-only, so that nothing is upgraded, pruned or repaired. */
export function checkDatabase(dir: string): Finding {
  const file = join(dir, 'console_logs.db');
  if (!existsSync(file)) return ok('Database', 'none yet; the first run makes it');
  const moveAway = `Stop what is being recorded, then move ${file} away, with its -wal and -shm files. A new one is made. "console-mcp export --summaries" may still save the summaries first.`;
  if (!allows(file, constants.R_OK | constants.W_OK))
    return fail(
      'Database',
      `${file} cannot be read and written`,
      `Change its owner or mode, or ${ELSEWHERE}.`,
    );
  const store = openStore({ dir, readOnly: true });
  try {
    const { lines, runs, bytes_on_disk, max_mb } = store.statistics();
    const damage = findDamage(file);
    if (damage) return fail('Database', `${file} is damaged: ${damage}`, moveAway);
    const upgrade = store.upgrade();
    if (upgrade?.fault)
      return warn(
        'Database',
        `the old database was not all copied: ${upgrade.fault}`,
        `The original is kept as ${upgrade.backup}.`,
      );
    return ok(
      'Database',
      `sound; ${counted(lines, 'line')} in ${counted(runs, 'run')}, ${size(bytes_on_disk)} of at most ${max_mb} MB`,
    );
  } catch (error) {
    const [, detail = '', advice] = /^(.*?)(?:\. (.*))?$/.exec(reasonOf(error))!;
    if (!(error instanceof StoreError)) return fail('Database', `${file} is damaged: ${detail}`, moveAway);
    if (/has an earlier format/.test(detail))
      return warn('Database', detail, 'Any other command upgrades it, such as: console-mcp ps');
    return fail('Database', detail, advice ?? moveAway);
  } finally {
    store.close();
  }
}

function findDamage(file: string): string | undefined {
  const verdict = String(askSqlite(file, ['PRAGMA quick_check(1)'], { readonly: true }));
  return verdict === 'ok' ? undefined : verdict.replace(/\s+/g, ' ');
}

function allows(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}
