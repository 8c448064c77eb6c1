import { EventEmitter, once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import type { TraceSpool } from '../record/collect/prepare.js';
import { HeldRequests, type HeldRequest } from './held-requests.js';
import { WATCHING_MARK, type FromAgent, type Hit, type Path, type Sample, type ToAgent } from './protocol.js';
import { Watch, type WatchRequest, type WatchResult } from './watch.js';

export const WATCH_MINUTES = 5;
const MAX_WATCHES = 8;
/** An agent has this long to answer, beyond the time that it samples for, and less for a glance. */
const ANSWER_MS = 2500;
/** After one hit, the next must come this soon to be in the same reply. */
const NEXT_HIT_MS = 300;
/** A line with no code in one process may have some in another, which is given this long to say so. */
const STATES_MS = 500;

interface Agent {
  socket: Socket;
  pid?: number;
}

/** The wrapper's end of the agents in a traced command. It lasts from one run to the next, and so do its watches and requests. */
export class AgentHub {
  readonly #agents = new Set<Agent>();
  readonly #watches = new Map<string, Watch>();
  readonly #held = new HeldRequests();
  readonly #events = new EventEmitter().setMaxListeners(0);
  #run: { server: Server; folder: string } | undefined;
  #nextId = 1;

  /** `redact` sees each hit before anything else does. */
  constructor(private readonly redact: (hit: Hit, paths: readonly Path[]) => Hit) {}

  /** Takes the agents of a run that is about to start. */
  listen({ folder, agents }: TraceSpool): void {
    this.close();
    const server = createServer((socket) => this.#welcome({ socket }));
    this.#run = {
      server: server
        .on('error', () => {})
        .listen(agents)
        .unref(),
      folder,
    };
    this.#mark();
  }

  close(): void {
    this.#run?.server.close();
    this.#run = undefined;
    for (const { socket } of this.#agents) socket.destroy();
  }

  /** A request that failed, by the `requestId` of its trace document, while it is among the latest. */
  heldRequest(id: string): HeldRequest | undefined {
    return this.#held.get(id);
  }

  /** Null for a process whose agent did not answer. */
  async sample(ms: number): Promise<{ pid: number; sample: Sample | null }[]> {
    const signal = AbortSignal.timeout(ms + Math.min(ANSWER_MS, 4 * ms));
    const asked = [...this.#agents].flatMap((agent) => {
      if (agent.pid === undefined) return [];
      const id = this.#nextId++;
      send(agent, { type: 'sample', id, ms });
      const answer = once(this.#events, `sample ${id}`, { signal }).catch(() => [null]);
      // An agent that could look at no thread knows nothing, which must not read as idle.
      return (answer as Promise<[Sample | null]>).then(([sample]) => ({
        pid: agent.pid!,
        sample: sample?.threads.length ? sample : null,
      }));
    });
    return Promise.all(asked);
  }

  /** Gives what a watch catches within a time, or has caught since the last call. One that has caught nothing stays. */
  async watch(request: WatchRequest, ms: number, signal: AbortSignal): Promise<WatchResult> {
    const key = `${request.file}:${request.line}`;
    const watch = this.#find(key, request);
    clearTimeout(watch.expiry);
    watch.expiry = setTimeout(() => this.#drop(key, watch), ms + WATCH_MINUTES * 60_000).unref();
    const began = Date.now();
    for (;;) {
      const { state } = watch.state;
      const least = this.#isUnanswered(watch) ? ANSWER_MS : state === 'set' ? 0 : STATES_MS;
      const lastHit = watch.hits.at(-1)?.time;
      const isHopeless = state === 'stopped' || state === 'no_code';
      const end = Math.min(
        began + (isHopeless ? Math.min(ms, STATES_MS) : Math.max(ms, least)),
        (lastHit ?? Infinity) + NEXT_HIT_MS,
      );
      if (watch.isFull || Date.now() >= end) break;
      const timer = setTimeout(() => this.#events.emit('change'), end - Date.now());
      await once(this.#events, 'change', { signal }).finally(() => clearTimeout(timer));
    }
    const result = watch.result();
    if (result.hits.length > 0 || result.state === 'no_code' || result.state === 'stopped')
      this.#drop(key, watch);
    return this.#isUnanswered(watch) ? { ...result, state: 'unanswered' } : result;
  }

  /** A process that has not told its state may well have loaded the file. */
  #isUnanswered({ state: { state }, states }: Watch): boolean {
    return state === 'not_loaded' && [...this.#agents].some((agent) => !states.has(agent));
  }

  /** A call that says no more than where goes on with the watch that stands there. */
  #find(key: string, request: WatchRequest): Watch {
    const standing = this.#watches.get(key);
    const { show, where } = request;
    const isBare = show.length + where.length === 0;
    if (
      standing &&
      (isBare || isDeepStrictEqual([show, where], [standing.request.show, standing.request.where]))
    )
      return standing;
    if (standing) this.#drop(key, standing);
    if (this.#watches.size >= MAX_WATCHES) this.#drop(...[...this.#watches][0]!);
    const watch = new Watch(this.#nextId++, request);
    this.#watches.set(key, watch);
    this.#mark();
    for (const agent of this.#agents) send(agent, { type: 'watch', ...watch.order });
    return watch;
  }

  #drop(key: string, watch: Watch): void {
    if (this.#watches.get(key) !== watch) return;
    this.#watches.delete(key);
    this.#unwatch(watch);
  }

  #unwatch({ order: { id } }: Watch): void {
    for (const agent of this.#agents) send(agent, { type: 'unwatch', id });
    this.#mark();
  }

  #open(): Watch[] {
    return [...this.#watches.values()].filter(({ isFull }) => !isFull);
  }

  #mark(): void {
    const file = this.#run && join(this.#run.folder, WATCHING_MARK);
    try {
      if (file && this.#open().length > 0) writeFileSync(file, '');
      else if (file) rmSync(file, { force: true });
    } catch {
      // The run has ended, and its folder has gone.
    }
  }

  #welcome(agent: Agent): void {
    const { socket } = agent;
    this.#agents.add(agent);
    socket.unref().on('close', () => this.#agents.delete(agent));
    createInterface(socket)
      .on('error', () => {})
      .on('line', (line) => {
        try {
          this.#hear(agent, JSON.parse(line) as FromAgent);
        } catch {
          // A process died in the middle of a line. Nothing that it sends may harm the wrapper.
          socket.destroy();
        }
      });
    socket.on('error', () => {});
    for (const { order } of this.#open()) send(agent, { type: 'watch', ...order });
    send(agent, { type: 'ready' });
  }

  #hear(agent: Agent, message: FromAgent): void {
    if (message.type === 'hello') return void (agent.pid = message.pid);
    if (message.type === 'failed') return this.#held.add(message.request);
    if (message.type === 'leaving') return send(agent, { type: 'heard' });
    if (message.type === 'sample') return void this.#events.emit(`sample ${message.id}`, message);
    const watch = this.#open().find(({ order }) => order.id === message.id);
    if (!watch) return;
    if (message.type === 'hit') watch.take(this.redact(message, watch.order.paths));
    else {
      // What a process said before a reload no longer holds.
      for (const other of watch.states.keys())
        if (!this.#agents.has(other as Agent) && message.state !== 'not_loaded') watch.states.delete(other);
      watch.states.set(agent, { state: message.state, nearest: message.nearest });
    }
    if (watch.isFull) this.#unwatch(watch);
    this.#events.emit('change');
  }
}

function send({ socket }: Agent, message: ToAgent): void {
  socket.write(`${JSON.stringify(message)}\n`);
}
