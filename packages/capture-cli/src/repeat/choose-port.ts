import { setTimeout as sleep } from 'node:timers/promises';
import { AddressFinder, portOf } from '../browser/addresses.js';
import { readListeners, type Listener } from '../system/ports.js';
import { readTree } from '../system/processes.js';

const POLL_MS = 50;
/** A server that has just been restarted has this long to listen again. */
const LISTEN_MS = 8000;
/** From here on the system hands ports out, so such a server has another after each restart. */
const FIRST_EPHEMERAL = 32768;
const DEBUGGER_PORT = 9229;

export interface Clues {
  /** Where the request went when it failed, or where the caller wants it. */
  port?: number;
  /** No other will do. */
  isExact?: boolean;
  isTls?: boolean;
  /** What the server printed on starting. */
  startupLines: readonly string[];
}

export interface Target extends Listener {
  isTls: boolean;
  /** Otherwise it may be another of the command's servers, such as one that gives its index page for any path. */
  isSure: boolean;
}

/** Waits for the server among a command's processes, or says why there is none. */
export async function findTarget(pid: number, clues: Clues, timeoutMs: number): Promise<Target | string> {
  const deadline = Date.now() + (clues.isExact ? 0 : Math.min(timeoutMs, LISTEN_MS));
  for (; ; await sleep(POLL_MS)) {
    const listeners = listenersOf(pid);
    const target = choosePort(listeners, clues);
    if (target) return target;
    if (readTree(pid).some(({ ended }) => !ended) && Date.now() < deadline) continue;
    const ports = listeners.map(({ port }) => port).join(', ');
    if (ports === '') return 'its command is not known to listen on any loopback port';
    return clues.port === undefined
      ? `its command listens on ${ports}, and which was meant is unknown. Give url, with the port`
      : `its command listens on ${ports}, and not on ${clues.port}`;
  }
}

export function listenersOf(root: number): Listener[] {
  return readListeners(readTree(root).map(({ pid }) => pid)).filter(({ hosts }) => hosts.length > 0);
}

function choosePort(listeners: readonly Listener[], clues: Clues): Target | undefined {
  const { port, isExact, startupLines } = clues;
  const named = new AddressFinder()
    .take(Buffer.from(`${startupLines.join('\n')}\n`))
    .map((url) => new URL(url));
  const at = (wanted: number | undefined) => listeners.find((one) => one.port === wanted);
  const target = (listener: Listener | undefined, isSure: boolean): Target | undefined => {
    const url = named.find((one) => portOf(one) === listener?.port);
    return listener && { ...listener, isTls: clues.isTls ?? url?.protocol === 'https:', isSure };
  };
  if (port !== undefined && (at(port) || isExact || port < FIRST_EPHEMERAL)) return target(at(port), true);
  const ports = [...new Set(named.map(portOf))].filter((one) => at(one) ?? one < FIRST_EPHEMERAL);
  if (ports.some(at)) return target(at(ports.find(at)), ports.length === 1);
  const others = listeners.filter((one) => one.port !== DEBUGGER_PORT);
  return others.length === 1 ? target(others[0], ports.length === 0) : undefined;
}
