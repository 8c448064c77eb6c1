import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, foldersAbove, holdsAny } from '../files/lookup.js';
import { isInside } from '../results.js';
import { faultOf, listOrFault } from './fault.js';
import type { Finding, Linter } from './linter.js';

const PLACES = ['.venv', 'venv', 'env'].flatMap((environment) => [
  `${environment}/bin`,
  `${environment}/Scripts`,
]);
const CONFIGS = ['pyproject.toml', 'ruff.toml', '.ruff.toml'];

interface RuffMessage {
  filename: string;
  code: string | null;
  message: string;
  location: { row: number; column: number } | null;
  cell?: number | null;
  severity?: string;
  fix: { applicability?: string } | null;
}

export const ruff: Linter = {
  name: 'ruff',
  canFix: true,
  missing:
    "ruff is neither in the project's virtual environment nor on PATH. Install it with: pip install ruff",

  locate(file, { workspace, env, config }) {
    const command = findProgram('ruff', file, PLACES, env);
    // The patterns of a config that is named on the command line count from where ruff runs.
    const isRoot = (folder: string): boolean =>
      config ? folder === dirname(config) : holdsAny(folder, CONFIGS);
    const cwd = foldersAbove(file).find(isRoot) ?? (isInside(workspace, file) ? workspace : dirname(file));
    return command ? { command, cwd } : undefined;
  },

  async lint({ files, config, fix, scratch, run }) {
    const check = ['check', '--no-cache', '--force-exclude', ...(config ? ['--config', config] : [])];
    // ruff passes over excluded files in silence.
    const listing = await run([...check, '--show-files', ...files]);
    if (listing.code !== 0) throw faultOf(listing);
    const taken = new Set(listing.stdout.split(/\r?\n/));

    // A config may say `fix = true` or `fix-only = true`.
    const mode = [fix ? '--fix' : '--no-fix', '--no-fix-only'];
    const report = join(scratch, 'report.json');
    const isTaken = (file: string): boolean => taken.has(file) || file.includes('\n');
    const unchecked = files
      .filter((file) => !isTaken(file))
      .map((file) => ({ file, reason: 'ignored by ruff', ignored: true }));
    if (unchecked.length === files.length) return { findings: [], unchecked };
    const exited = await run([
      ...check,
      ...mode,
      '--output-format',
      'json',
      '--output-file',
      report,
      ...files,
    ]);
    if (exited.code !== 0 && exited.code !== 1) throw faultOf(exited);
    const messages = listOrFault<RuffMessage>(() => JSON.parse(readFileSync(report, 'utf8')), exited);
    return { findings: messages.map(toFinding), unchecked };
  },
};

function toFinding({ filename, code, message, location, cell, severity, fix }: RuffMessage): Finding {
  return {
    file: filename,
    fixable: fix?.applicability === 'safe',
    failure: {
      rule_id: code ?? 'invalid-syntax',
      message: cell ? `Cell ${cell}: ${message}` : message,
      line: location?.row ?? 1,
      column: location?.column ?? 1,
      severity: (severity ?? 'error') === 'error' ? 'error' : 'warning',
    },
  };
}
