import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findProgram } from '../files/lookup.js';
import { isInside } from '../results.js';
import { faultOf, listOrFault } from './fault.js';
import { findingIn } from './finding.js';
import type { Exited, Finding, Job, Linter } from './linter.js';
import { findSettings, whereNoRuleApplies } from './protolint-settings.js';

const PLACES = ['node_modules/.bin', '.venv/bin', '.venv/Scripts', 'bin'];
const SYNTAX_ERROR = /found .* but expected /;

interface ProtolintMessage {
  filename: string;
  line: number;
  column: number;
  message: string;
  rule: string;
  severity?: string;
}

export const protolint: Linter = {
  name: 'protolint',
  canFix: true,
  missing:
    'protolint is neither in the project nor on PATH. Install it with: npm install --save-dev protolint',

  locate(file, { workspace, env }) {
    const command = findProgram('protolint', file, PLACES, env);
    const configured = findSettings(file);
    return command
      ? {
          command,
          cwd: configured ? dirname(configured) : isInside(workspace, file) ? workspace : dirname(file),
        }
      : undefined;
  },

  async lint(given) {
    // Left to itself, protolint takes any package.json, even one without its settings, before a pyproject.toml.
    const config = given.config ?? findSettings(given.files[0]!);
    const without = whereNoRuleApplies(given.files, config, given.cwd);
    const reason = 'no rule of protolint applies to it';
    const unchecked = [...without].map((file) => ({ file, reason, ignored: true }));
    const job = { ...given, config, files: given.files.filter((file) => !without.has(file)) };
    return { findings: job.files.length > 0 ? await fixAndLint(job) : [], unchecked };
  },
};

async function fixAndLint(job: Job): Promise<Finding[]> {
  if (!job.fix) return lintPastSyntaxErrors(job, job.files, []);
  // With -fix it also reports what it has fixed, and may rename a file.
  const before = new Set(neighbours(job.files));
  await lintPastSyntaxErrors(job, job.files, ['-fix']);
  const files = [
    ...job.files.filter(existsSync),
    ...neighbours(job.files).filter((file) => !before.has(file)),
  ];
  return lintPastSyntaxErrors(job, files, []);
}

/** A file that does not parse ends the whole run with status 2, so the list is halved until it stands alone. */
async function lintPastSyntaxErrors(job: Job, files: string[], flags: string[]): Promise<Finding[]> {
  const config = job.config ? ['-config_path', job.config] : [];
  const exited = await job.run([
    'lint',
    '-reporter',
    'json',
    ...config,
    ...flags,
    ...files.filter(existsSync),
  ]);
  if (exited.code === 0 || exited.code === 1) return parseReport(exited, job.cwd);
  const complaint = exited.stderr.split('\n').find((line) => SYNTAX_ERROR.test(line));
  const [file] = files;
  if (!complaint || !file) throw faultOf(exited);
  if (files.length === 1) return [syntaxError(file, complaint)];
  const half = files.length >> 1;
  const first = await lintPastSyntaxErrors(job, files.slice(0, half), flags);
  return first.concat(await lintPastSyntaxErrors(job, files.slice(half), flags));
}

function parseReport(exited: Exited, cwd: string): Finding[] {
  const start = exited.stderr.search(/^\{/m);
  if (exited.code === 0 && start < 0) return [];
  let base = cwd;
  const read = (): unknown => {
    const json = exited.stderr.slice(start, exited.stderr.lastIndexOf('}') + 1);
    const { basedir, lints } = JSON.parse(json) as { basedir?: string; lints?: unknown };
    base = resolve(cwd, basedir ?? '');
    return lints ?? [];
  };
  return listOrFault<ProtolintMessage>(read, exited).map(({ filename, rule, message, ...place }) => {
    const file = [resolve(cwd, filename), resolve(base, filename)].find(existsSync);
    return findingIn(file ?? resolve(cwd, filename), rule, message, place);
  });
}

function syntaxError(file: string, complaint: string): Finding {
  const [, line, column] = /(?:\.proto|<input>):(\d+):(\d+)/.exec(complaint) ?? [];
  const message = complaint.replace(/ at \S+\.go:\d+|\.? Use -v for more details\.?/g, '').trim();
  return findingIn(file, 'syntax-error', message, { line, column });
}

function neighbours(files: string[]): string[] {
  return [...new Set(files.map(dirname))]
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.proto'));
}
