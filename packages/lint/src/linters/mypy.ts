import { mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findProgram, folderWith, holdsAny, PYTHON_PLACES, textOrNothing } from '../files/lookup.js';
import { faultOf } from './fault.js';
import { findingIn } from './finding.js';
import type { Job, Linter, Outcome } from './linter.js';

const CONFIGS = {
  'mypy.ini': true,
  '.mypy.ini': true,
  'pyproject.toml': /^\[+tool\.mypy\b/m,
  'setup.cfg': /^\[mypy\]/m,
} as const;
const MESSAGE = /^(.+?\.pyi?)(?::(\d+))?(?::(\d+))?(?::\d+:\d+)?: error: (.*?)(?: {2}\[([\w-]+)\])?\r?$/gm;
/** It stopped early, as at a syntax error. */
const BLOCKED_STATUS = 2;

export const mypy: Linter = {
  name: 'mypy',
  canFix: false,
  takesWholeList: true,
  missing:
    "mypy is neither in the project's virtual environment nor on PATH. Install it with: pip install mypy",

  isSetUp: (file) => !!(folderWith(file, CONFIGS) ?? findProgram('mypy', file, PYTHON_PLACES, {})),

  locate(file, { env, config, workspace }) {
    const command = findProgram('mypy', file, PYTHON_PLACES, env);
    const cwd = config
      ? dirname(config)
      : (folderWith(file, CONFIGS) ?? folderWith(file, { 'pyproject.toml': true }));
    return command ? { command, cwd: cwd ?? workspace } : undefined;
  },

  async lint(job) {
    const files = job.files.filter((file) => !file.endsWith('.ipynb'));
    const outcome = {
      findings: [],
      elsewhere: [],
      unchecked: [],
      foreign: job.files.filter((file) => file.endsWith('.ipynb')),
    };
    const settings = settingsOf(job);
    // mypy checks any file that it is given by name, even one that its settings leave out.
    if (/^(?:files|packages|modules)\s*[=:]/m.test(settings)) await check(job, files, [], outcome);
    else if (/^exclude\s*[=:]/m.test(settings)) await check(job, files, [job.cwd], outcome);
    else if (files.length > 0) await check(job, files, files, outcome);
    return outcome;
  },
};

/** The text of mypy's own section. */
function settingsOf({ config, cwd }: Job): string {
  const paths = config ? [config] : Object.keys(CONFIGS).map((name) => join(cwd, name));
  const sections = paths.map(
    (path) => /^\[(?:tool\.)?mypy\]([^]*?)(?=^\[|$(?![^]))/m.exec(textOrNothing(path))?.[1],
  );
  return sections.find((section) => section !== undefined) ?? '';
}

async function check(
  job: Job,
  files: string[],
  targets: string[],
  outcome: Required<Outcome>,
  isTwin = false,
): Promise<void> {
  const list = join(job.scratch, 'targets');
  writeFileSync(list, targets.join('\n'));
  // In a cache, one script would stand for another of its name.
  const keepsCache = !isTwin && holdsAny(job.cwd, ['.mypy_cache']);
  const exited = await job.run([
    ...['--verbose', '--no-pretty', '--no-color-output', '--show-column-numbers', '--show-error-codes'],
    ...(keepsCache ? [] : ['--cache-dir', mkdtempSync(join(job.scratch, 'cache-'))]),
    ...(job.config ? ['--config-file', job.config] : []),
    `@${list}`,
  ]);
  const said = exited.stderr.replace(/^LOG:.*\n?/gm, '');
  const findings = [...`${exited.stdout}\n${said}`.matchAll(MESSAGE)].map(
    ([, file, line, column, message, code = 'error']) =>
      findingIn(resolve(job.cwd, file!), code, message!, { line, column }),
  );
  if (exited.code !== 0 && findings.length === 0) throw faultOf({ ...exited, stderr: said });

  // Scripts of one name, such as two `conftest.py`, cannot be checked together.
  const twin = findings.find(({ failure }) => failure.message.startsWith('Duplicate module named'))?.file;
  if (twin && files.length > 1 && targets === files && files.includes(twin)) {
    for (const part of [files.filter((file) => file !== twin), [twin]])
      await check(job, part, part, outcome, part[0] === twin);
    return;
  }
  const asked = new Set(job.files);
  for (const finding of findings)
    outcome[exited.code === BLOCKED_STATUS || asked.has(finding.file) ? 'findings' : 'elsewhere'].push(
      finding,
    );
  const sources = exited.stderr.matchAll(/^LOG: +Found source: +BuildSource\(path=['"](.*)['"], module=/gm);
  const taken = new Set([...sources].map(([, path]) => resolve(job.cwd, path!.replaceAll('\\\\', '\\'))));
  for (const file of targets === files ? [] : files)
    if (!taken.has(file))
      outcome.unchecked.push({ file, reason: "left out by mypy's settings", ignored: true });
}
