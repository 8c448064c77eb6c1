import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OutputRecorder } from '@console-mcp/core';
import { openWriter, type Writer } from '@console-mcp/storage';
import { connect, SERVER } from '../../scripts/client.js';
import { medians, wall } from '../measure.js';
import { report } from '../report.js';
import { roundTrip } from './queries.js';
import type { Workshop } from './workshop.js';

const ROUNDS = 5;
const FAILED = { code: 1, signal: null, stopped: false };
const SUMMARY = { title: 'Guard against a missing cart', description: 'It was read before it was loaded.' };

/** A name with no digit, since a fingerprint ignores numbers. */
function wordFor(number: number): string {
  return number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!);
}

/** One live `tsc --watch`, in which each rebuild has three errors that no other has. */
export function writeRebuilds(writer: Writer, cwd: string, count: number): void {
  const recorder = new OutputRecorder({ cwd });
  const startTime = Date.now() - 100 * (count + 50);
  const run = writer.startRun({
    name: 'dev',
    command: 'tsc -w',
    cwd,
    project: 'app',
    pid: process.pid,
    startTime,
  });
  for (let build = 0; build < count; build++) {
    const errors = [0, 1, 2].map(
      (at) =>
        `src/m${build % 40}.ts(${build},1): error TS2304: Cannot find name '${wordFor(3 * build + at)}'.\n`,
    );
    const text = `10:00:00 - File change detected. Starting incremental compilation...\n${errors.join('')}10:00:00 - Found 3 errors. Watching for file changes.\n`;
    recorder.write('stdout', Buffer.from(text), startTime + 100 * build);
    run.append(recorder.drain(startTime + 100 * build + 99));
  }
}

/** Failed runs of one process within the last hour, each with four errors that no other has. */
export function writeRuns(writer: Writer, cwd: string, count: number): void {
  const runs = Array.from({ length: count }, (_, index) => {
    const startTime = Date.now() - 100 * (count - index);
    const errors = [0, 1, 2, 3].map(
      (at) =>
        `TypeError: cart.${wordFor(4 * index + at)} is not a function\n    at total (${cwd}/src/m${index % 40}.js:${at + 1}:9)\n`,
    );
    const recorder = new OutputRecorder({ cwd });
    recorder.write('stderr', Buffer.from(errors.join('')), startTime);
    const start = {
      name: 'dev',
      command: 'npm test',
      cwd,
      project: 'app',
      pid: process.pid,
      startTime,
    };
    return { start, batch: recorder.finish(FAILED, startTime), exit: FAILED };
  });
  writer.addRuns(runs);
}

/** The tools that judge errors, and the hook, after a long day. The peer is the same question with a short history. */
export async function history(shop: Workshop): Promise<void> {
  for (const [what, write, count] of [
    ['2,000 rebuilds', writeRebuilds, 2000],
    ['5,000 runs', writeRuns, 5000],
  ] as const) {
    const cwd = shop.path(`app-${count}`);
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{"name": "app"}');
    const dirs = [count, 10].map((size) => shop.path(`history-${count}-${size}`));
    const writers = dirs.map((dir) => openWriter({ dir }));
    [count, 10].forEach((size, at) => write(writers[at]!, cwd, size));
    const servers = await Promise.all(dirs.map((dir) => connect(dir, [], { CLAUDE_PROJECT_DIR: cwd })));
    // The hook looks only where something is live.
    for (const writer of writers)
      writer.startRun({ name: 'idle', command: 'sleep', cwd, project: 'app', pid: process.pid });
    const compare = async (name: string, timed: (at: number) => () => Promise<number>, rounds = ROUNDS) => {
      const [ours, few] = await medians(rounds, timed(0), timed(1));
      report({ measure: `${name}, after ${what}`, ours, unit: 'ms', peer: ['after 10', few] });
    };
    for (const [name, input] of [
      ['get_recent_errors', {}],
      ['get_log_summary', {}],
      ['wait_for_log', { process: 'dev', timeout_seconds: 0 }],
    ] as const)
      await compare(`\`${name}\``, (at) => roundTrip(servers[at]!, name, input));
    // A second summary would have no work to look at.
    await compare(
      '`create_session_summary`',
      (at) => roundTrip(servers[at]!, 'create_session_summary', SUMMARY),
      1,
    );
    await compare('`console-mcp stats`', (at) =>
      wall([...SERVER, 'stats', '--json', '--project', 'app'], dirs[at]),
    );
    await compare('The hook', (at) => () => timeHook(dirs[at]!, cwd));
    await Promise.all(servers.map((server) => server.close()));
    for (const writer of writers) writer.close();
  }
}

async function timeHook(dir: string, cwd: string): Promise<number> {
  const event = { hook_event_name: 'UserPromptSubmit', session_id: String(performance.now()), cwd };
  const began = performance.now();
  execFileSync(SERVER[0]!, [...SERVER.slice(1), 'hook', '--log-dir', dir], { input: JSON.stringify(event) });
  return performance.now() - began;
}
