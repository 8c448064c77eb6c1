import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { foldersAbove, holdsAny, textOrNothing } from '../files/lookup.js';
import { faultOf, listOrFault } from './fault.js';
import { findingIn } from './finding.js';
import type { Linter, Outcome } from './linter.js';

const BIN = 'node_modules/eslint/bin/eslint.js';
const FLAT_CONFIGS = ['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map((ending) => `eslint.config.${ending}`);
const OLD_CONFIGS = ['', '.js', '.cjs', '.json', '.yml', '.yaml'].map((ending) => `.eslintrc${ending}`);

interface EslintResult {
  filePath: string;
  messages: {
    ruleId: string | null;
    message: string;
    severity: number;
    line?: number;
    column?: number;
    fatal?: boolean;
    fix?: unknown;
  }[];
}

export const eslint: Linter = {
  name: 'eslint',
  canFix: true,
  takesWholeList: true,
  missing: 'ESLint is not installed in the project. Install it with: npm install --save-dev eslint',

  isSetUp: (file) => foldersAbove(file).some(isConfigured),

  locate(file, { config }) {
    const folders = foldersAbove(file);
    const home = folders.find((folder) => holdsAny(folder, [BIN]));
    if (!home) return undefined;
    // ESLint reads its config and ignore file from where it runs, and a hoisted copy serves many packages.
    const cwd = folders.find(
      (folder) => folder === home || (config ? folder === dirname(config) : isConfigured(folder)),
    );
    const env = configFormat(folders, config);
    return { command: process.execPath, script: join(home, BIN), cwd: cwd ?? home, env };
  },

  async lint({ files, config, fix, scratch, script, run }) {
    // The report goes to a file, as configs and plugins print. Left to itself, ESLint deletes `.eslintcache`.
    const report = join(scratch, 'report.json');
    const args = [
      ...['--format', 'json', '--output-file', report, '--cache-location', join(scratch, 'cache')],
      ...(config ? ['--config', config] : []),
      ...(fix ? ['--fix'] : []),
      ...files,
    ];
    // The arguments go through a file, as a command line holds only so many.
    const launcher = join(scratch, 'arguments.cjs');
    writeFileSync(
      launcher,
      `if (process.argv[1] === ${JSON.stringify(script)} && process.argv.length === 2) process.argv.push(...${JSON.stringify(args)});`,
    );
    const exited = await run(['--require', launcher, script!]);
    const onlyStaleSuppressions = exited.code === 2 && exited.stderr.includes('--prune-suppressions');
    if (exited.code !== 0 && exited.code !== 1 && !onlyStaleSuppressions) throw faultOf(exited);
    return toOutcome(listOrFault<EslintResult>(() => JSON.parse(readFileSync(report, 'utf8')), exited));
  },
};

function isConfigured(folder: string): boolean {
  if (holdsAny(folder, FLAT_CONFIGS)) return true;
  if (!holdsAny(folder, ['package.json'])) return false;
  return (
    holdsAny(folder, [...OLD_CONFIGS, '.eslintignore']) ||
    textOrNothing(join(folder, 'package.json')).includes('"eslintConfig"')
  );
}

/** Versions 8 and 9 read both formats of config, but each assumes its own. */
function configFormat(folders: string[], config: string | undefined): Record<string, string> {
  const above = (names: string[]): boolean => folders.some((folder) => holdsAny(folder, names));
  const isFlat = config ? /^eslint\.config\.|\.m[jt]s$/.test(basename(config)) : above(FLAT_CONFIGS);
  const isOld = config ? /eslintrc|\.(?:json|ya?ml)$/.test(basename(config)) : above(OLD_CONFIGS);
  return isFlat || isOld ? { ESLINT_USE_FLAT_CONFIG: String(isFlat) } : {};
}

function toOutcome(results: EslintResult[]): Outcome {
  const outcome: Outcome = { findings: [], unchecked: [] };
  for (const { filePath: file, messages } of results) {
    for (const { ruleId, message, severity, line, column, fatal, fix } of messages) {
      if (!ruleId && !line && message.startsWith('File ignored')) {
        const ignored = !/no matching configuration|outside of base path/.test(message);
        const reason = ignored ? 'ignored by ESLint' : 'no part of the ESLint config applies to it';
        outcome.unchecked.push({ file, reason, ignored });
        continue;
      }
      const rule_id = ruleId ?? (fatal ? 'syntax-error' : 'eslint-directive');
      const found = findingIn(file, rule_id, message, {
        line,
        column,
        severity: severity === 2 ? 'error' : 'warning',
      });
      outcome.findings.push({ ...found, fixable: fix !== undefined });
    }
  }
  return outcome;
}
