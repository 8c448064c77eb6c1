import { join } from 'node:path';
import ignore from 'ignore';
import type { Repository } from '../../head/repository.js';
import { readText } from '../../read-text.js';
import type { Settings } from './settings.js';

/** What git does to a file on the way in: nothing, CRLF to LF, or something that only git can do. */
export type Conversion = 'none' | 'newlines' | 'filter';

const FILTERS = ['filter', 'ident', 'working-tree-encoding'];

export function conversionOf(path: string, repository: Repository, settings: Settings): Conversion {
  const attributes = readAttributes(path, repository, settings);
  if (FILTERS.some((name) => attributes.get(name))) return 'filter';
  const isText = attributes.get('text') ?? (attributes.get('eol') || settings.autocrlf);
  return isText ? 'newlines' : 'none';
}

/** Whether each attribute is set for a path. Later lines and deeper files win. */
function readAttributes(path: string, repository: Repository, settings: Settings): Map<string, boolean> {
  const steps = path.split('/');
  const sources = [
    { file: settings.attributesFile, rest: path },
    ...steps.map((_, depth) => ({
      file: join(repository.top, ...steps.slice(0, depth), '.gitattributes'),
      rest: steps.slice(depth).join('/'),
    })),
    { file: join(repository.commonDir, 'info', 'attributes'), rest: path },
  ];
  const attributes = new Map<string, boolean>();
  for (const { file, rest } of sources) {
    for (const line of (readText(file) ?? '').split('\n')) {
      const [pattern = '', ...words] = line.trim().split(/\s+/);
      const matcher = ignore({ ignoreCase: settings.ignoreCase, allowRelativePaths: true }).add(pattern);
      if (!matcher.ignores(rest)) continue;
      for (const word of words) {
        const [, sign, name = ''] = /^([-!]?)([^=]*)/.exec(word === 'binary' ? '-text' : word) ?? [];
        if (sign === '!') attributes.delete(name);
        else attributes.set(name, sign === '');
      }
    }
  }
  return attributes;
}
