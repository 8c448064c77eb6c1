import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ROOT, sandbox } from '../support/apps.js';

export const ESLINT_CONFIG = `export default [{ rules: { 'no-var': 'error', 'no-undef': 'error', eqeqeq: 'warn' } }];\n`;

export function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** A scratch project whose server finds git on its PATH, and only the linters that a test installs. */
export function project(files = {}) {
  const box = sandbox();
  const link = (target, path) => {
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(realpathSync(target), path);
  };
  const bin = join(box.root, 'bin');
  link(onPath('git'), join(bin, 'git'));
  for (const [name, content] of Object.entries(files)) box.write(name, content);

  const connect = (args, options) =>
    box.connect(args, { ...options, env: { PATH: bin, HOME: join(box.root, 'home') } });
  let server;
  return {
    ...box,
    connect,
    install: (name, folder = '.') =>
      link(join(ROOT, 'node_modules', name), join(box.cwd, folder, 'node_modules', name)),
    installProgram: (name, folder = bin) => link(onPath(name), join(folder, name)),
    read: (name) => readFileSync(join(box.cwd, name), 'utf8'),
    entries: () => readdirSync(box.cwd).sort(),
    /** Calls the tool. `found` lists the failures as `file:line rule`. */
    async lint(input) {
      const { text, isError } = await (await (server ??= connect())).call('lint-files', input);
      const report = text.startsWith('{') ? JSON.parse(text) : {};
      const found = report.results?.flatMap(({ file_path, failures }) =>
        failures.map(({ line, rule_id }) => `${file_path}:${line} ${rule_id}`),
      );
      return { ...report, found, text, isError };
    },
  };
}
