import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, foldersAbove, folderWith, holdsAny, PYTHON_PLACES } from '../files/lookup.js';
import { isInside } from '../results.js';
import { faultOf, listOrFault } from './fault.js';
import { findingIn } from './finding.js';
import type { Finding, Linter } from './linter.js';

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

  isSetUp: (file) =>
    !!folderWith(file, { 'ruff.toml': true, '.ruff.toml': true, 'pyproject.toml': /^\[tool\.ruff\b/m }),

  locate(file, { workspace, env, config }) {
    const command = findProgram('ruff', file, PYTHON_PLACES, env);
    // The patterns of a config that is named on the command line count from where ruff runs.
    const isRoot = (folder: string): boolean =>
      config ? folder === dirname(config) : holdsAny(folder, CONFIGS);
    const cwd = foldersAbove(file).find(isRoot) ?? (isInside(workspace, file) ? workspace : dirname(file));
    return command ? { command, cwd } : undefined;
  },

  async lint({ files, config, fix, scratch, run }) {
    const report = join(scratch, 'report.json');
    const exited = await run([
      ...['check', '--verbose', '--no-cache', '--force-exclude', ...(config ? ['--config', config] : [])],
      // A config may say `fix = true` or `fix-only = true`.
      ...[fix ? '--fix' : '--no-fix', '--no-fix-only', '--output-format', 'json', '--output-file', report],
      ...files,
    ]);
    const said = { ...exited, stderr: exited.stderr.replace(/^.*\[DEBUG\].*\n?/gm, '') };
    if (exited.code !== 0 && exited.code !== 1) throw faultOf(said);
    // ruff passes over excluded files in silence. Only its log tells: `--show-files` overlooks `lint.exclude`.
    const taken = new Set([...exited.stderr.matchAll(/\[DEBUG\] Checking: (.*)/g)].map(([, file]) => file));
    if (taken.size === 0 && !/No Python files found|Checked 0 files/.test(exited.stderr)) throw faultOf(said);
    const unchecked = files
      .filter((file) => !taken.has(file.split('\n')[0]))
      .map((file) => ({ file, reason: 'ignored by ruff', ignored: true }));
    if (taken.size === 0) return { findings: [], unchecked };
    const messages = listOrFault<RuffMessage>(() => JSON.parse(readFileSync(report, 'utf8')), said);
    return { findings: messages.map(toFinding), unchecked };
  },
};

function toFinding({ filename, code, message, location, cell, severity, fix }: RuffMessage): Finding {
  const place = { line: location?.row, column: location?.column, severity };
  const found = findingIn(
    filename,
    code ?? 'invalid-syntax',
    cell ? `Cell ${cell}: ${message}` : message,
    place,
  );
  return { ...found, fixable: fix?.applicability === 'safe' };
}
