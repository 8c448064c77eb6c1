import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findProgram, foldersAbove, folderWith, holdsAny, NPM_PLACES } from '../files/lookup.js';
import { faultOf } from './fault.js';
import { findingIn } from './finding.js';
import type { Job, Linter, Outcome } from './linter.js';

const CONFIGS = { 'tsconfig.json': true, 'jsconfig.json': /checkJs/ } as const;
/** vue-tsc is tsc with an understanding of `.vue` files, whose imports plain tsc would report as missing. */
const SCRIPTS = ['node_modules/vue-tsc/bin/vue-tsc.js', 'node_modules/typescript/bin/tsc'];
const DIAGNOSTIC = /^(?:(.+)\((\d+),(\d+)\): )?(error|warning) (TS\d+): (.*(?:\r?\n {2}.*)*)/gm;
const TYPESCRIPT = /\.[cm]?tsx?$/;

interface Project {
  config: string;
  files: Set<string>;
  options: { composite?: boolean; checkJs?: boolean };
}

export const tsc: Linter = {
  name: 'tsc',
  canFix: false,
  takesWholeList: true,
  missing: 'TypeScript is not installed in the project. Install it with: npm install --save-dev typescript',

  // Editors and other runtimes read a tsconfig.json too.
  isSetUp: (file) =>
    !!folderWith(file, CONFIGS) &&
    (foldersAbove(file).some((folder) => holdsAny(folder, SCRIPTS)) ||
      !!folderWith(file, { 'package.json': /"typescript"\s*:/ })),

  locate(file, { config, env }) {
    const cwd = config ? dirname(config) : folderWith(file, CONFIGS)!;
    const script = SCRIPTS.flatMap((name) => foldersAbove(file).map((folder) => join(folder, name))).find(
      existsSync,
    );
    if (script) return { command: process.execPath, script, cwd };
    const command = findProgram('tsc', file, NPM_PLACES, env);
    return command ? { command, cwd } : undefined;
  },

  async lint(given) {
    const job: Job = {
      ...given,
      run: (args) => given.run([...(given.script ? [given.script] : []), ...args]),
    };
    const top =
      job.config ??
      Object.keys(CONFIGS)
        .map((name) => join(job.cwd, name))
        .find(existsSync)!;
    const projects = await readProjects(job, top);
    const left = new Set(job.files);
    const outcome = { findings: [], elsewhere: [], unchecked: [] };
    const takes = ({ options }: Project, file: string): boolean =>
      TYPESCRIPT.test(file) || file.endsWith('.vue') || !!options.checkJs;
    const done = new Set<Project>();
    // A file that no project lists may still be imported by one.
    for (const mayHold of [
      (project: Project, file: string) => project.files.has(file) && takes(project, file),
      (project: Project, file: string) => project.files.size > 0 && TYPESCRIPT.test(file),
    ]) {
      for (const project of projects) {
        if (done.has(project) || ![...left].some((file) => mayHold(project, file))) continue;
        done.add(project);
        const read = await check(job, project, outcome);
        for (const file of left) if (takes(project, file) && read.has(realpathSync(file))) left.delete(file);
      }
    }
    const reason = 'no tsconfig includes it';
    return {
      ...outcome,
      unchecked: [...left]
        .filter((file) => TYPESCRIPT.test(file))
        .map((file) => ({ file, reason, ignored: true })),
      foreign: [...left].filter((file) => !TYPESCRIPT.test(file)),
    };
  },
};

/** A config and those that it refers to, as when one serves the app and another its build scripts. */
async function readProjects(job: Job, top: string): Promise<Project[]> {
  const projects: Project[] = [];
  const configs = new Set([top]);
  for (const config of configs) {
    const exited = await job.run(['--project', config, '--showConfig']);
    // TS18003: it includes no file.
    if (exited.stdout.includes('TS18003')) continue;
    if (exited.code !== 0) throw faultOf(exited);
    const shown = JSON.parse(exited.stdout) as {
      compilerOptions?: Project['options'];
      files?: string[];
      references?: { path: string }[];
    };
    const place = (path: string): string => resolve(dirname(config), path);
    const project = { config, files: new Set(shown.files?.map(place)), options: shown.compilerOptions ?? {} };
    projects.push(project);
    if (job.files.every((file) => projects.some(({ files }) => files.has(file)))) break;
    for (const { path } of shown.references ?? [])
      configs.add(path.endsWith('.json') ? place(path) : join(place(path), 'tsconfig.json'));
  }
  return projects;
}

/** Adds a project's findings to the outcome, and gives the files that it read. */
async function check(
  job: Job,
  { config, options }: Project,
  outcome: Required<Pick<Outcome, 'findings' | 'elsewhere'>>,
): Promise<Set<string>> {
  const exited = await job.run([
    ...['--project', config, '--noEmit', '--pretty', 'false', '--listFiles', '--extendedDiagnostics'],
    // An incremental check would write its state into the project.
    ...['--incremental', 'false', '--composite', 'false', '--tsBuildInfoFile', 'null'],
    ...(options.composite ? ['--declaration'] : []),
  ]);
  const diagnostics = [...exited.stdout.matchAll(DIAGNOSTIC)];
  const asked = new Set(job.files);
  const findings = diagnostics.map(([, file = config, line, column, severity, rule, message]) =>
    findingIn(resolve(job.cwd, file), rule!, message!.replace(/\s*\n\s+/g, ' '), { line, column, severity }),
  );
  if (exited.code !== 0 && findings.length === 0) throw faultOf(exited);
  // A syntax error in any file, or a fault in the config, stops it before it checks a type. That is then the finding.
  const stopped = findings.length > 0 && !/^Check time: +(?!0\.000s)/m.test(exited.stdout);
  for (const finding of findings)
    outcome[stopped || asked.has(finding.file) ? 'findings' : 'elsewhere'].push(finding);
  return new Set(exited.stdout.split(/\r?\n/).map((line) => resolve(job.cwd, line)));
}
