import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { nameOfCommand, OutputRecorder } from '../../packages/core/src/index.js';
import { readCheckoutState } from '../../packages/git-context/src/index.js';
import { openStore, openWriter } from '../../packages/storage/src/index.js';
import { callTool } from '../../packages/tools/src/index.js';
import { sandbox } from '../support/apps.js';

export const PRICES = {
  'package.json': '{ "scripts": { "test": "node --test --test-reporter=spec" } }',
  'price.js': 'exports.rate = 1;\n',
  'price.test.js': `const { test } = require('node:test');
    test('doubles the price', () => require('node:assert').ok(require('./price.js').rate === 2 && !process.env.UNLUCKY));
    test('rounds', () => {});`,
};
export const FIXED = 'exports.rate = 2;\n';

/** A repository whose commands are run bare, and stored once they have ended. */
export function project(files) {
  const box = sandbox();
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  const user = '-c user.name=Test -c user.email=test@example.com';
  execFileSync('sh', ['-c', `git init -q && git add . && git ${user} commit -qm Work`], { cwd: box.cwd });
  const [writer, store] = [openWriter({ dir: box.logDir }), openStore({ dir: box.logDir })];
  onTestFinished(() => [writer, store].forEach((one) => one.close()));

  /** `pipe` cuts the output, and hides the exit unless `showsExit` is set. */
  async function run(command, options = {}) {
    const { name = nameOfCommand([command]), folder = '', pipe, showsExit = !pipe, env } = options;
    const [cwd, startTime] = [join(box.cwd, folder), Date.now()];
    const state = await readCheckoutState(cwd);
    const ran = spawnSync('sh', ['-c', `${command} 2>&1`], {
      cwd,
      env: { ...box.env, NO_COLOR: '1', ...env },
    });
    const output = pipe ? spawnSync('sh', ['-c', pipe], { input: ran.stdout }).stdout : ran.stdout;
    const exit = { code: showsExit ? ran.status : null, signal: null, stopped: false };
    const stored = writer.startRun({ name, command, cwd, project: 'work', startTime, isCut: !!pipe });
    const recorder = new OutputRecorder({ cwd, command });
    stored.noteCheckout(startTime, state);
    recorder.write('stdout', output, Date.now());
    stored.finish(recorder.finish(exit, Date.now()), exit, Date.now());
  }
  async function text(tool, input = {}) {
    const reply = await callTool(tool, input, { store, cwd: box.cwd, env: {} });
    if (reply.isError) throw new Error(reply.text);
    return reply.text;
  }
  const json = async (tool, input) => JSON.parse(await text(tool, { format: 'json', ...input }));
  const errors = async (input) => (await json('get_recent_errors', input)).errors;
  return { ...box, run, text, json, errors };
}
