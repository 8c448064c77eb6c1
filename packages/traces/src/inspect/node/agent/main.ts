// The agent's thread. It passes the wrapper's orders to the program's threads, and their reports back.
import { connect } from 'node:net';
import { BroadcastChannel, parentPort, workerData } from 'node:worker_threads';
import {
  MAX_HELD_BYTES,
  type FromAgent,
  type ToAgent,
  type WatchOrder,
  type WatchState,
} from '../../protocol.js';
import { CHANNEL, raise, type AgentData, type FromThread } from '../link.js';
import { sampleThreads } from './sample.js';
import { Threads } from './threads.js';

/** Of what the threads say of one watch, the first in this list holds for the process. */
const STATES: readonly WatchState['state'][] = ['stopped', 'set', 'no_code', 'not_loaded'];

const data = workerData as AgentData;
const watches = new Map<number, { order: WatchOrder; states: Map<number, WatchState> }>();
const threads = new Threads(data.phase, () => watches.size > 0);
/** The threads that wait to end until the wrapper has read all. */
const leaving: Int32Array[] = [];
let isReady = false;
let unread = '';

const socket = connect(data.socket).setEncoding('utf8');
socket.on('data', (text: string) => {
  const lines = (unread + text).split('\n');
  unread = lines.pop()!;
  for (const line of lines) void hearWrapper(JSON.parse(line) as ToAgent);
});
socket.on('error', () => {});
socket.on('close', () => {
  for (const flag of [data.ready, ...leaving]) raise(flag);
  if (watches.size === 0) return;
  watches.clear();
  void handOutWatches();
});
send({ type: 'hello', pid: process.pid });
new BroadcastChannel(CHANNEL).onmessage = (event) => void hearThread((event as { data: FromThread }).data);
parentPort!.on('message', (message: FromThread) => void hearThread(message));

async function hearWrapper(message: ToAgent): Promise<void> {
  switch (message.type) {
    case 'sample': {
      const sampled = await threads.visit((visit) => sampleThreads(visit, message.ms));
      return sampled && send({ type: 'sample', id: message.id, threads: sampled });
    }
    case 'watch':
      watches.set(message.id, { order: message, states: new Map() });
      return isReady ? handOutWatches() : undefined;
    case 'unwatch':
      return watches.delete(message.id) ? handOutWatches() : undefined;
    case 'heard':
      return raise(leaving.shift()!);
    case 'ready':
      isReady = true;
      if (watches.size > 0) await handOutWatches();
      return raise(data.ready);
  }
}

async function hearThread(message: FromThread): Promise<void> {
  switch (message.type) {
    case 'join':
      await handOutWatches();
      return raise(message.done);
    case 'leave':
      threads.leave();
      if (socket.destroyed) return raise(message.done);
      leaving.push(message.done);
      return send({ type: 'leaving' });
    case 'failed':
      return socket.writableLength < MAX_HELD_BYTES ? send(message) : undefined;
    case 'hit':
      return send(message);
    case 'state': {
      const told = [...(watches.get(message.id)?.states.set(message.thread, message).values() ?? [])];
      const [first] = told.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
      if (first) send({ ...first, type: 'state', id: message.id });
      if (message.state === 'stopped' && watches.delete(message.id)) await handOutWatches();
    }
  }
}

/** Gives each thread all the watches. The list is made as it is sent, so a late one is never out of date. */
async function handOutWatches(): Promise<void> {
  const call = (): string => `watch(${JSON.stringify([...watches.values()].map(({ order }) => order))})`;
  await threads.visit(async ({ main, workers }) => {
    await main.call(call());
    await Promise.all((await workers).map((worker) => worker.call(call())));
  });
}

function send(message: FromAgent): void {
  socket.write(`${JSON.stringify(message)}\n`);
}
