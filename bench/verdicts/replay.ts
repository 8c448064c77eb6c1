import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { OutputRecorder, type ErrorGroup, type OutputBatch } from '@console-mcp/core';
import { readCheckoutState } from '@console-mcp/git-context';
import { openStore, openWriter, type RunWriter } from '@console-mcp/storage';
import { callTool } from '@console-mcp/tools';
import type { Files, RecordedCase, Recording } from './record/recording.js';

export interface Answer {
  /** The groups of the planted bug. */
  planted: ErrorGroup[];
  /** The default text reply. */
  reply: string;
}

/** The folder in which the recordings appear to have been made. */
const RECORDED_IN = '/home/dev/app';
/** The verdict is asked for so long after the last step. */
const PAUSE_MS = 3000;
/** A wrapper looks this often for lines that have become final. */
const TICK_MS = 100;

export function readSubjects(folder: string): Recording[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as Recording);
}

/** Takes a case through a real checkout, the recorder and a new store, and asks `get_recent_errors` about it. */
export async function replay(recorded: RecordedCase, { inGit = true } = {}): Promise<Answer> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'verdict-')));
  const [cwd, dir] = [join(folder, 'app'), join(folder, 'logs')];
  const writer = openWriter({ dir });
  const store = openStore({ dir });
  try {
    await record(recorded, cwd, inGit, (command, startTime) =>
      writer.startRun({ name: 'app', command, cwd, project: 'app', pid: process.pid, startTime }),
    );
    const ask = async (input: object) => {
      const { text, isError } = await callTool('get_recent_errors', input, { store, cwd, env: {} });
      if (isError) throw new Error(text);
      return text;
    };
    const json = await ask({ format: 'json', max_bytes: 1_000_000 });
    const { errors } = JSON.parse(json) as { errors: ErrorGroup[] };
    const planted = errors.filter(({ message, text }) => `${message}\n${text}`.includes(recorded.error));
    return { planted, reply: await ask({}) };
  } finally {
    store.close();
    writer.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function record(
  { steps, mode }: RecordedCase,
  cwd: string,
  inGit: boolean,
  startRun: (command: string, time: number) => RunWriter,
): Promise<void> {
  const origin = Date.now() - steps.at(-1)!.at - PAUSE_MS;
  let live: { run: RunWriter; recorder: OutputRecorder; noted: Set<number> } | undefined;
  const noteCheckout = async (time: number) => {
    const state = live!.noted.has(time) ? null : await readCheckoutState(cwd);
    live!.noted.add(time);
    if (state) live!.run.noteCheckout(time, state);
  };
  const append = async (batch: OutputBatch) => {
    live!.run.append(batch);
    for (const { first, time } of batch.rebuilds) if (!first) await noteCheckout(time);
  };
  let now = origin;
  const passTime = async (until: number) => {
    while (live && now < until) {
      now = live.recorder.waiting(now) ? Math.min(until, now + TICK_MS) : until;
      await append(live.recorder.drain(now));
    }
    now = until;
  };

  for (const step of steps) {
    const time = origin + step.at;
    await passTime(time);
    if ('write' in step) {
      write(cwd, step.write, time);
      if (inGit && step === steps[0]) commit(cwd);
    } else if ('start' in step) {
      const recorder = new OutputRecorder({ cwd, command: step.start });
      if (mode === 'pty') recorder.resize({ columns: 100, rows: 30 });
      live = { run: startRun(step.start, time), recorder, noted: new Set() };
      await noteCheckout(time);
    } else if ('out' in step) {
      live!.recorder.write(step.out, Buffer.from(step.text.replaceAll(RECORDED_IN, cwd)), time);
    } else if ('exit' in step) {
      const exit = { code: step.exit, signal: null, stopped: false };
      live!.run.finish(live!.recorder.finish(exit, time), exit, time);
      live = undefined;
    }
  }
  await passTime(now + PAUSE_MS);
}

function write(cwd: string, files: Files, time: number): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(cwd, name);
    if (content === null) {
      rmSync(path);
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    utimesSync(path, new Date(time), new Date(time));
  }
}

function commit(cwd: string): void {
  const settings = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgSign=false',
  ];
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    execFileSync('git', [...settings, ...args], { cwd });
}
