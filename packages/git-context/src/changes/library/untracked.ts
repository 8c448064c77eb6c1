import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { readText } from '../../read-text.js';
import type { Search } from '../search.js';
import { readIndex, SUBMODULE_MODE } from './index-file.js';
import { readSettings } from './settings.js';

/** Walks the working tree for files that are neither in the index nor ignored. */
export async function readUntracked(search: Search): Promise<void> {
  const { top, gitDir, commonDir } = search.repository;
  const { ignoreCase, excludesFile } = readSettings(search);
  const fold = (path: string): string => (ignoreCase ? path.normalize().toLowerCase() : path);
  const entries = [...(await readIndex(gitDir)).values()];
  const modes = new Map(entries.map(({ path, mode }) => [fold(path), mode]));

  async function walk(prefix: string, inherited: Ignore): Promise<void> {
    search.signal.throwIfAborted();
    const own = readText(join(top, prefix, '.gitignore'));
    const rules = own === null ? inherited : newRules(ignoreCase).add(inherited).add(rebase(own, prefix));
    // Like git, pass over a folder that cannot be read.
    for (const item of await readdir(join(top, prefix), { withFileTypes: true }).catch(() => [])) {
      const path = prefix + item.name;
      if (item.name === '.git') continue;
      if (item.isFile() || item.isSymbolicLink()) {
        if (!modes.has(fold(path)) && !rules.ignores(path)) search.found.untracked.push(path);
      } else if (
        item.isDirectory() &&
        modes.get(fold(path)) !== SUBMODULE_MODE &&
        !rules.ignores(`${path}/`)
      ) {
        if (isOtherRepository(path)) search.found.untracked.push(`${path}/`);
        else await walk(`${path}/`, rules);
      }
    }
  }

  function isOtherRepository(path: string): boolean {
    return existsSync(join(top, path, '.git')) && !entries.some((entry) => entry.path.startsWith(`${path}/`));
  }

  const excludes = [excludesFile, join(commonDir, 'info', 'exclude')].map((file) => readText(file) ?? '');
  await walk('', newRules(ignoreCase).add(excludes.join('\n')));
}

function newRules(ignoreCase: boolean): Ignore {
  return ignore({ ignoreCase, allowRelativePaths: true });
}

/** A folder's patterns as the root would write them, so that one list can let deeper rules win. */
function rebase(text: string, prefix: string): string[] {
  const folder = prefix.replace(/[\\*?[\]]/g, '\\$&');
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !line.startsWith('#'))
    .map((line) => {
      const sign = line.startsWith('!') ? '!' : '';
      const pattern = line.slice(sign.length);
      if (prefix === '') return line;
      const anchored = /\/./.test(pattern.trimEnd());
      return `${sign}/${folder}${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
    });
}
