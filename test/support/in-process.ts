import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import manifest from '../../apps/console-mcp/package.json' with { type: 'json' };

// Loading `console-mcp` takes longer than most answers, so the quick tests run its built bundle in their own process.

/** Starts the app as `script` would, on streams in place of pipes. */
export async function startInProcess(script, argv, { cwd, env }) {
  const { run } = await import(join(dirname(script), 'modules/app.js'));
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const done = run({
    argv,
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)),
    cwd,
    home: env.HOME ?? homedir(),
    platform: process.platform,
    stdin,
    stdout,
    stderr,
    version: manifest.version,
    node: process.execPath,
    script,
    nodeVersion: process.versions.node,
    trapSignals: () => new AbortController().signal,
    watchReader: () => {},
    reserveStdout: () => stdout,
  }).finally(() => [stdout, stderr].forEach((stream) => stream.end()));
  return { stdin, stdout, stderr, done };
}

/** Runs a subcommand to its end. */
export async function runInProcess(script, argv, { input = '', ...place }) {
  const app = await startInProcess(script, argv, place);
  app.stdin.end(input);
  const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const [code, stdout, stderr] = await Promise.all([app.done, textOf(app.stdout), textOf(app.stderr)]);
  return { code, signal: null, stdout, stderr };
}

/** A client's transport to a new server. Both ends frame messages alike, so the SDK's class for a server's end serves. */
export async function serveInProcess(script, argv, place) {
  const app = await startInProcess(script, argv, place);
  app.stderr.pipe(process.stderr, { end: false });
  const transport = new StdioServerTransport(app.stdout, app.stdin);
  const close = transport.close.bind(transport);
  transport.close = async () => {
    app.stdin.end();
    await close();
  };
  return transport;
}
