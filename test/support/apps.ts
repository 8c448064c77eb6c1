import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { inject, onTestFinished, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runInProcess, serveInProcess } from './in-process.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const LOGGER = join(ROOT, manifest.bin['console-logger']);
export const SERVER = join(ROOT, manifest.bin['console-mcp']);

/** The hook is a bundle apart, and a restart is timed from the start of its process. */
const OWN_PROCESS = ['hook', 'restart'];
const READ_BY_NODE = ['TZ', 'NODE_OPTIONS', 'TMPDIR'];

/** A scratch working folder and log folder for one test, with the built apps pointed at them. */
export function sandbox(variables = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'console-mcp-test-')));
  const cwd = join(root, 'work');
  const logDir = join(root, 'logs');
  mkdirSync(cwd);
  // A wrapper whose terminal has just been closed is still storing its run.
  onTestFinished(() => vi.waitFor(() => rmSync(root, { recursive: true, force: true }), 10_000));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(CONSOLE_|CLAUDE_PROJECT_DIR)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CONSOLE_LOG_DIR: logDir, ...variables };

  /** Starts an app. `done` gives its exit and output; `output` grows meanwhile. */
  function start(app, args, { input, ...options } = {}) {
    const child = spawn(process.execPath, [app, ...args], {
      cwd,
      ...options,
      env: { ...env, ...options.env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name]?.setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    if (input !== undefined) child.stdin.on('error', () => {}).end(input);
    const done = new Promise((resolve) =>
      child.on('close', (code, signal) => resolve({ code, signal, ...output })),
    );
    onTestFinished(async () => {
      child.kill('SIGTERM');
      const force = setTimeout(() => child.kill('SIGKILL'), 5000);
      if (child.exitCode === null && child.signalCode === null)
        await new Promise((end) => child.on('exit', end));
      clearTimeout(force);
    });
    return { child, output, done };
  }

  /** Whether `console-mcp` can run in the test's process. Any other option, such as `spawned`, starts a real one. */
  function fitsInProcess(args, { cwd: _, env: more, input: __, ...others }) {
    const differs = (name) => ({ ...env, ...more })[name] !== process.env[name];
    const needsProcess =
      OWN_PROCESS.includes(args[0]) || Object.keys(others).length > 0 || READ_BY_NODE.some(differs);
    return inject('inProcess') && !needsProcess;
  }
  const placeOf = (options) => ({ cwd, ...options, env: { ...env, ...options.env } });

  /** Connects the SDK's client to a new server. */
  async function connect(
    args = [],
    { client = new Client({ name: 'test', version: '1' }), ...options } = {},
  ) {
    const transport = fitsInProcess(args, options)
      ? await serveInProcess(SERVER, args, placeOf(options))
      : new StdioClientTransport({ command: process.execPath, args: [SERVER, ...args], ...placeOf(options) });
    await client.connect(transport);
    onTestFinished(() => client.close());
    const call = async (name, input) => {
      const reply = await client.callTool({ name, arguments: input });
      return { text: reply.content[0].text, isError: reply.isError === true };
    };
    const text = async (name, input) => {
      const reply = await call(name, input);
      if (reply.isError) throw new Error(reply.text);
      return reply.text;
    };
    const json = async (name, input) => JSON.parse(await text(name, { format: 'json', ...input }));
    return { client, transport, call, text, json };
  }

  return {
    root,
    cwd,
    logDir,
    env,
    start,
    connect,
    /** Runs `console-logger` to its end. */
    log: (args, options) => start(LOGGER, args, { input: '', ...options }).done,
    /** Runs a subcommand of `console-mcp` to its end. */
    cli: (args, options = {}) =>
      fitsInProcess(args, options)
        ? runInProcess(SERVER, args, placeOf(options))
        : start(SERVER, args, { input: '', ...options }).done,
    write(name, content) {
      const path = join(cwd, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
  };
}
