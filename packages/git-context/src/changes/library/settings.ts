import { join } from 'node:path';
import { isOn, readConfig, resolveConfigPath } from '../../head/config.js';
import { configFiles } from '../../head/repository.js';
import type { Search } from '../search.js';

export interface Settings {
  autocrlf: boolean;
  fileMode: boolean;
  ignoreCase: boolean;
  /** The user's own ignore and attributes files, which hold for every repository. */
  excludesFile: string;
  attributesFile: string;
}

/** What the system's, the user's and the repository's config say about comparing files. */
export function readSettings({ repository, env }: Search): Settings {
  const home = env.HOME ?? env.USERPROFILE ?? '';
  const userFolder = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git');
  const system = isOn(env.GIT_CONFIG_NOSYSTEM) ? [] : [env.GIT_CONFIG_SYSTEM ?? '/etc/gitconfig'];
  const user = env.GIT_CONFIG_GLOBAL
    ? [env.GIT_CONFIG_GLOBAL]
    : [join(userFolder, 'config'), join(home, '.gitconfig')];
  const config = readConfig([...system, ...user, ...configFiles(repository)], home);
  const file = (key: string, usual: string): string =>
    resolveConfigPath(repository.top, config.get(key) ?? join(userFolder, usual), home);
  const autocrlf = config.get('core.autocrlf');
  return {
    autocrlf: isOn(autocrlf) || autocrlf === 'input',
    fileMode: isOn(config.get('core.filemode') ?? 'true'),
    ignoreCase: isOn(config.get('core.ignorecase')),
    excludesFile: file('core.excludesfile', 'ignore'),
    attributesFile: file('core.attributesfile', 'attributes'),
  };
}
