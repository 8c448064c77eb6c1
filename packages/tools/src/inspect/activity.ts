import { InputError, type Run } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import type { Frame, ProcessView, ThreadSample } from '@console-mcp/traces';
import { inline } from '../render/text.js';
import { ANY_ACTION, functionOf, nameOf, RecordedCalls, type Call } from '../traces/calls/recorded.js';
import { askWrapper } from './ask-wrapper.js';
import { readMemoryGrowth, type MemoryGrowth } from './memory-growth.js';

/** Sampling uses some CPU itself. Far more than that is work on a thread that the tracer does not see. */
const BUSY_PERCENT = { alone: 30, sampled: 80 };
const CALLS_READ = 20_000;

export interface ProcessActivity {
  pid: number;
  parent: number;
  command: string;
  cpu_percent: number;
  memory_bytes: number;
  ports: number[];
  held?: 'stopped' | 'disk';
  /** Null if the tracer in it did not answer, and absent if it has none. */
  threads?: ThreadSample[] | null;
  tasks?: Frame[];
}

/** The open calls of one function, statement or route that have no open call below them. */
export interface OpenCalls extends Partial<Frame> {
  function: string;
  count: number;
  /** The age of the oldest, and its callers that are open too, the nearest first. Its request is the last. */
  open_ms: number;
  callers: string[];
}

/** What a run is doing now. */
export interface Activity {
  /** Without stacks, a blocked process cannot be told from one that waits. Both are `idle`. */
  state: ThreadSample['state'] | 'idle' | 'stopped';
  traced: boolean;
  cpu_percent: number;
  memory_bytes: number;
  memory_growth: MemoryGrowth;
  processes: ProcessActivity[];
  open_calls: OpenCalls[];
}

export async function readActivity(
  store: Store,
  run: Run,
  { ms, part, graceMs }: { ms: number; part?: string; graceMs?: number },
): Promise<Activity> {
  const { isTraced, processes: all = [] } = await askWrapper(store.dir, run, { type: 'now', ms }, graceMs);
  if (all.length === 0)
    throw new InputError(
      `${inline(run.name)} has no process to look at: its command has ended, or the system does not list it.`,
    );
  const processes = part === undefined ? all : ofPart(all, part);
  const sum = (of: (one: ProcessView) => number) => processes.reduce((total, one) => total + of(one), 0);
  return {
    state: stateOf(processes),
    traced: isTraced,
    cpu_percent: sum(({ cpuPercent }) => cpuPercent),
    memory_bytes: sum(({ memoryBytes }) => memoryBytes),
    memory_growth: readMemoryGrowth(store, run, all, ms),
    processes: processes.map(({ cpuPercent, memoryBytes, grownBytes: _grown, sample, ...rest }) => ({
      ...rest,
      cpu_percent: cpuPercent,
      memory_bytes: memoryBytes,
      threads: sample && sample.threads,
      tasks: sample?.tasks,
    })),
    open_calls: isTraced ? findOpenCalls(store, run) : [],
  };
}

/** A part such as "api" is only a label in the output. Gives the processes whose command has that word, or else all. */
function ofPart(all: readonly ProcessView[], part: string): readonly ProcessView[] {
  const named = all.filter(({ command }) => command.split(/[^\p{L}\p{N}_-]+/u).includes(part));
  // A parent such as `concurrently -n api,web` has the word too, and is left out.
  const own = new Set(
    named.filter(({ pid }) => !named.some(({ parent }) => parent === pid)).map(({ pid }) => pid),
  );
  for (const { pid, parent } of all) if (own.has(parent)) own.add(pid);
  return own.size > 0 ? all.filter(({ pid }) => own.has(pid)) : all;
}

function stateOf(processes: readonly ProcessView[]): Activity['state'] {
  const states = processes.flatMap(({ sample }) => sample?.threads.map(({ state }) => state) ?? []);
  if (processes.some(({ held }) => held === 'stopped')) return 'stopped';
  const usesCpu = ({ sample, cpuPercent }: ProcessView) =>
    cpuPercent >= BUSY_PERCENT[sample ? 'sampled' : 'alone'];
  if (states.includes('busy') || processes.some(usesCpu)) return 'busy';
  if (states.includes('blocked') || processes.some(({ held }) => held === 'disk')) return 'blocked';
  return states.length > 0 && processes.every(({ sample }) => sample !== null) ? 'waiting' : 'idle';
}

function findOpenCalls({ traces }: Store, { id, name }: Run): OpenCalls[] {
  const { build } = traces.recordingOf(id) ?? {};
  const open = new Map<string | null, Call>();
  for (const call of new RecordedCalls(traces, { processId: [id], processName: [name] }).latest(
    ANY_ACTION,
    CALLS_READ,
  ))
    if (call.build === build && call.duration === undefined && call.openUntil === undefined)
      open.set(call.id, call);
  const callers = new Set([...open.values()].map(({ parentId }) => parentId));
  const groups = new Map<string, OpenCalls>();
  // The oldest comes last, so its age and callers are those of the group.
  for (const call of [...open.values()].filter(({ id }) => !callers.has(id))) {
    const { file, line, timestamp } = call;
    const names: string[] = [];
    let key = functionOf(call);
    for (let up = open.get(call.parentId); up; up = open.get(up.parentId)) {
      if (up.requestId) key += nameOf(up);
      if (up.requestId || names.length < 3) names.push(nameOf(up));
    }
    const count = (groups.get(key)?.count ?? 0) + 1;
    groups.set(key, {
      function: nameOf(call),
      file,
      line,
      count,
      open_ms: Math.round(Date.now() - timestamp),
      callers: names,
    });
  }
  return [...groups.values()].sort((a, b) => b.open_ms - a.open_ms);
}
