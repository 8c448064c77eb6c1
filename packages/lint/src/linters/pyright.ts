import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import picomatch from 'picomatch';
import { parse as parseToml } from 'smol-toml';
import stripJsonComments from 'strip-json-comments';
import { findProgram, folderWith, NPM_PLACES, PYTHON_PLACES, textOrNothing } from '../files/lookup.js';
import { faultOf } from './fault.js';
import { findingIn } from './finding.js';
import type { Finding, Job, Linter } from './linter.js';

const CONFIGS = { 'pyrightconfig.json': true, 'pyproject.toml': /^\[tool\.pyright\b/m } as const;
const MESSAGE = /^ {2}(.+?)(?::(\d+):(\d+) -|:) (error|warning): (.*(?:\r?\n {2}[ \xa0]+.*)*)/gm;

export const pyright: Linter = {
  name: 'pyright',
  canFix: false,
  missing: 'pyright is neither in the project nor on PATH. Install it with: pip install pyright',

  isSetUp: (file) => !!(folderWith(file, CONFIGS) ?? findProgram('pyright', file, PYTHON_PLACES, {})),

  locate(file, { env, config, workspace }) {
    const command = findProgram('pyright', file, [...PYTHON_PLACES, ...NPM_PLACES], env);
    return command
      ? { command, cwd: config ? dirname(config) : (folderWith(file, CONFIGS) ?? workspace) }
      : undefined;
  },

  async lint(job) {
    const foreign = job.files.filter((file) => file.endsWith('.ipynb'));
    const files = job.files.filter((file) => !file.endsWith('.ipynb'));
    // It checks any file that it is given whatever `include` says, and says nothing of one under `ignore`.
    const [included, ignored] = [listedUnder('include', job), listedUnder('ignore', job)];
    const wanted = files.filter((file) => (included?.(file) ?? true) && !ignored?.(file));
    const { findings, taken } =
      wanted.length > 0 ? await check(job, wanted) : { findings: [], taken: new Set() };
    const reason = "left out by pyright's settings";
    return {
      findings,
      foreign,
      unchecked: files.filter((file) => !taken.has(file)).map((file) => ({ file, reason, ignored: true })),
    };
  },
};

/** The report in JSON does not name the files that were checked. */
async function check(
  { config, run }: Job,
  files: string[],
): Promise<{ findings: Finding[]; taken: Set<string> }> {
  const python = findProgram('python', files[0]!, PYTHON_PLACES, {});
  const exited = await run([
    ...['--stats', '--verbose', ...(config ? ['--project', config] : [])],
    ...(python ? ['--pythonpath', python] : []),
    ...files,
  ]);
  const findings = [...exited.stdout.matchAll(MESSAGE)].map(([, file, line, column, severity, text]) => {
    const [, message, rule = 'error'] = /^([^]*?)(?: \((report\w+)\))?\s*$/.exec(text!)!;
    return findingIn(file!, rule, message!.replace(/\s*\n\s+/g, '. '), { line, column, severity });
  });
  if (exited.code !== 0 && (exited.code !== 1 || findings.length === 0)) throw faultOf(exited);
  const timed = exited.stdout.matchAll(/^\d+ms: (file:.*)/gm);
  return { findings, taken: new Set([...timed].map(([, url]) => fileURLToPath(url!))) };
}

/** Whether a file is in a list of the settings, if they have that list. */
function listedUnder(key: string, { config, cwd }: Job): ((file: string) => boolean) | undefined {
  const json = config ?? join(cwd, 'pyrightconfig.json');
  const settings = (
    existsSync(json) && !json.endsWith('.toml')
      ? JSON.parse(stripJsonComments(textOrNothing(json), { trailingCommas: true }))
      : (parseToml(textOrNothing(config ?? join(cwd, 'pyproject.toml'))) as { tool?: { pyright?: object } })
          .tool?.pyright
  ) as Record<string, string[] | undefined> | undefined;
  const paths = (settings?.[key] ?? []).map(
    (path) => relative(cwd, resolve(cwd, path)).replaceAll(sep, '/') || '**',
  );
  if (paths.length === 0) return undefined;
  const matches = picomatch(
    paths.flatMap((path) => [path, `${path}/**`]),
    { dot: true },
  );
  return (file) => matches(relative(cwd, file).replaceAll(sep, '/'));
}
