import { dirname, resolve } from 'node:path';
import { findProgram, folderWith, NPM_PLACES } from '../files/lookup.js';
import { faultOf } from './fault.js';
import { findingIn } from './finding.js';
import type { Linter } from './linter.js';

const CONFIGS = {
  'biome.json': true,
  'biome.jsonc': true,
  '.biome.json': true,
  '.biome.jsonc': true,
} as const;
const MANIFEST = { 'package.json': /"@biomejs\/biome"\s*:/ };
const ANNOTATION =
  /^::(error|warning) title=(.*?),file=(.*?),line=(\d+),endLine=\d+,col=(\d+),endColumn=\d+::(.*)/gm;

export const biome: Linter = {
  name: 'biome',
  canFix: true,
  missing: 'Biome is not installed. Install it with: npm install --save-dev @biomejs/biome',

  isSetUp: (file) => !!folderWith(file, { ...CONFIGS, ...MANIFEST }),

  locate(file, { env, config }) {
    const command = findProgram('biome', file, NPM_PLACES, env);
    const cwd = config ? dirname(config) : (folderWith(file, CONFIGS) ?? folderWith(file, MANIFEST)!);
    return command ? { command, cwd } : undefined;
  },

  async lint({ files, config, cwd, fix, run }) {
    const lint = [
      'lint',
      '--colors=off',
      '--no-errors-on-unmatched',
      ...(config ? ['--config-path', config] : []),
    ];
    // Only the report for people names the files that were checked, and the one in JSON changes between releases.
    const listing = await run([
      ...lint,
      '--verbose',
      '--max-diagnostics=0',
      ...(fix ? ['--write'] : []),
      ...files,
    ]);
    const list = /Files processed:([^]*?)(?:Files fixed:|$)/.exec(listing.stdout + listing.stderr)?.[1];
    if (list === undefined && listing.code !== 0) throw faultOf(listing);
    const taken = new Set([...(list ?? '').matchAll(/^ {2}- (.*)/gm)].map(([, path]) => resolve(cwd, path!)));
    const unchecked = files
      .filter((file) => !taken.has(file))
      .map((file) => ({ file, reason: 'ignored by Biome', ignored: true }));

    const exited = await run([...lint, '--reporter=github', '--max-diagnostics=none', ...files]);
    const findings = [...exited.stdout.matchAll(ANNOTATION)].map(
      ([, severity, rule, file, line, column, message]) =>
        findingIn(
          resolve(cwd, unescape(file!)),
          rule === 'parse' ? 'syntax-error' : rule!,
          unescape(message!),
          { line, column, severity },
        ),
    );
    if (exited.code !== 0 && findings.length === 0) throw faultOf(listing);
    return { findings, unchecked };
  },
};

function unescape(text: string): string {
  return text.replace(/%(?:25|0A|0D|3A|2C)/g, decodeURIComponent);
}
