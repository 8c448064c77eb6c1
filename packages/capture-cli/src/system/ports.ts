import { spawnSync } from 'node:child_process';
import { readLinks, readProcFile } from './processes.js';

const LISTENING = '0A';
/** By the address that a socket is bound to, as Linux or lsof writes it. Others cannot be reached over loopback. */
const LOOPBACKS: [bound: RegExp, hosts: string[]][] = [
  [/^(?:00000000|0100007F|0{16}FFFF00000100007F|IPv4 (?:\*|127\.0\.0\.1))$/, ['127.0.0.1']],
  [/^(?:0{24}01000000|IPv6 \[::1\])$/, ['::1']],
  // A container may have no ::1, and such a socket takes IPv4 too.
  [/^(?:0{32}|IPv6 \*)$/, ['::1', '127.0.0.1']],
];

export interface Listener {
  port: number;
  /** The loopback addresses that lead to it, the surest first. */
  hosts: string[];
}

/** The TCP ports on which some processes listen, in order. Not known on Windows. */
export function readListeners(pids: readonly number[]): Listener[] {
  const sockets = process.platform === 'linux' ? fromProc(pids) : fromLsof(pids);
  const ports = [...new Set(sockets.map(({ port }) => port))].sort((a, b) => a - b);
  return ports.map((port) => {
    const own = sockets.filter((socket) => socket.port === port);
    const reaching = LOOPBACKS.filter(([bound]) => own.some(({ address }) => bound.test(address)));
    return { port, hosts: reaching[0]?.[1] ?? [] };
  });
}

/** Our own table lacks the sockets of another network namespace, whose ports are a stranger's here. */
function fromProc(pids: readonly number[]): { address: string; port: number }[] {
  const links = pids.flatMap((pid) => readLinks(`${pid}/fd`));
  const sockets = new Set(links.flatMap((link) => /^socket:\[(\d+)\]$/.exec(link)?.[1] ?? []));
  return (sockets.size === 0 ? [] : ['tcp', 'tcp6'])
    .flatMap((name) => readProcFile(`self/net/${name}`).split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter((cells) => cells[3] === LISTENING && sockets.has(cells[9]!))
    .map((cells) => cells[1]!.split(':'))
    .map(([address, port]) => ({ address: address!, port: parseInt(port!, 16) }));
}

function fromLsof(pids: readonly number[]): { address: string; port: number }[] {
  if (pids.length === 0) return [];
  const args = ['-nP', '-a', '-p', pids.join(','), '-iTCP', '-sTCP:LISTEN', '-Ftn'];
  const { stdout } = spawnSync('lsof', args, { encoding: 'utf8' });
  return [...(stdout ?? '').matchAll(/^t(IPv\d)\nn(.+):(\d+)$/gm)].map(([, family, host, port]) => {
    return { address: `${family} ${host}`, port: Number(port) };
  });
}
