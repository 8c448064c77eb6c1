import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  /** Where the system does not tell, its group. */
  session: number;
  /** The system's letter: `R` running, `S` sleeping, `D` waiting for a disk, `T` stopped. */
  state: string;
  /** It has let go of everything, and waits for its parent. */
  ended: boolean;
  /** The process group that its terminal listens to. Not above 0 without a terminal. */
  foregroundGroup: number;
  /** With that of the children it has waited for, where the system tells. */
  cpuMs: number;
}

const MS_PER_TICK = 10;
const EXITING_FLAG = 4;
const hasProc = process.platform === 'linux';

export function readProcess(pid: number): ProcessInfo | undefined {
  return hasProc ? fromProc(pid) : fromPs(['-p', String(pid)])[0];
}

/** A process and all its descendants, parents first. Empty on Windows. */
export function readTree(root: number): ProcessInfo[] {
  const listsChildren = hasProc && existsSync(`/proc/self/task/${process.pid}/children`);
  const all = listsChildren ? [] : readAll();
  const top = listsChildren ? fromProc(root) : all.find(({ pid }) => pid === root);
  const tree = new Map(top ? [[root, top]] : []);
  for (const pid of tree.keys()) {
    const children = listsChildren ? childrenOf(pid) : all.filter(({ parent }) => parent === pid);
    for (const child of children) tree.set(child.pid, child);
  }
  return [...tree.values()];
}

/** The members of the session that `leader` began. Once that has gone, a process with its number is a stranger. */
export function findSession(leader: number, leaderLives: boolean): number[] {
  const members = readAll()
    .filter(({ session }) => session === leader)
    .map(({ pid }) => pid);
  return !leaderLives && members.includes(leader) ? [] : members;
}

/** The processes whose output goes to a file that `isOurs` knows by its name and its link in /proc. Known on Linux only. */
export function findWriters(isOurs: (name: string, link: string) => boolean): number[] {
  const writesTo = (link: string): boolean => {
    try {
      return isOurs(readlinkSync(link), link);
    } catch {
      return false;
    }
  };
  const pids = hasProc ? listProcFolder('').filter((name) => /^\d+$/.test(name)) : [];
  return pids.filter((pid) => writesTo(`/proc/${pid}/fd/1`) || writesTo(`/proc/${pid}/fd/2`)).map(Number);
}

/** The resident memory of each process, and the most that it has ever had where the system tells. */
export function readMemory(pids: number[]): { pid: number; bytes: number; highWater: number }[] {
  if (!hasProc)
    return ps(['-o', 'pid=', '-o', 'rss=', '-p', pids.join(',')])
      .map((row) => row.split(/\s+/).map(Number))
      .map(([pid = 0, kilobytes = 0]) => ({ pid, bytes: kilobytes * 1024, highWater: 0 }));
  return pids.map((pid) => {
    const status = readProcFile(`${pid}/status`);
    return { pid, bytes: bytesIn(status, 'VmRSS') ?? 0, highWater: bytesIn(status, 'VmHWM') ?? 0 };
  });
}

export function readArguments(pid: number): string[] {
  if (!hasProc)
    return ps(['-o', 'args=', '-p', String(pid)])
      .join(' ')
      .split(' ');
  // A program that has set its title has one long argument, and then empty ones.
  const words = readProcFile(`${pid}/cmdline`).split('\0').filter(Boolean);
  return words.length === 1 ? words[0]!.trim().split(' ') : words;
}

/** Where the links in a folder of /proc lead. */
export function readLinks(folder: string): string[] {
  return listProcFolder(folder).flatMap((name) => {
    try {
      return readlinkSync(`/proc/${folder}/${name}`);
    } catch {
      return [];
    }
  });
}

/** Its resident memory, with each shared page divided among those that share it. Known on Linux only. */
export function readProportionalBytes(pid: number): number | undefined {
  return bytesIn(readProcFile(`${pid}/smaps_rollup`), 'Pss');
}

function bytesIn(table: string, name: string): number | undefined {
  const kilobytes = new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(table)?.[1];
  return kilobytes === undefined ? undefined : Number(kilobytes) * 1024;
}

/** Known on Linux only. */
export function ignoresSignal(pid: number, signal: number): boolean {
  const mask = /^SigIgn:\s*(\w+)/m.exec(readProcFile(`${pid}/status`))?.[1] ?? '0';
  return ((BigInt(`0x${mask}`) >> BigInt(signal - 1)) & 1n) === 1n;
}

/** The signal that is ending a process, or 0. Known on Linux only, and until its parent has reaped it. */
export function readFatalSignal(pid: number): number {
  const fields = readStatFields(pid);
  const isExiting = (Number(fields[6]) & EXITING_FLAG) !== 0;
  return isExiting ? Number(fields[49]) & 0x7f : 0;
}

function readAll(): ProcessInfo[] {
  if (!hasProc) return fromPs(['-A']);
  return listProcFolder('').flatMap((name) => (/^\d+$/.test(name) ? (fromProc(Number(name)) ?? []) : []));
}

function childrenOf(pid: number): ProcessInfo[] {
  return listProcFolder(`${pid}/task`)
    .flatMap((thread) => readProcFile(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .flatMap((child) => fromProc(Number(child)) ?? []);
}

function readStatFields(pid: number): string[] {
  const stat = readProcFile(`${pid}/stat`);
  // The program's name comes before these fields, in brackets, and may hold anything.
  return stat ? stat.slice(stat.lastIndexOf(')') + 2).split(' ') : [];
}

function fromProc(pid: number): ProcessInfo | undefined {
  const texts = readStatFields(pid);
  const fields = texts.map(Number);
  if (fields.length === 0) return undefined;
  const ticks = fields.slice(11, 15).reduce((sum, part) => sum + part);
  return {
    pid,
    parent: fields[1]!,
    group: fields[2]!,
    session: fields[3]!,
    state: texts[0]!,
    // Its other threads may still hold its files.
    ended: texts[0] === 'Z' && fields[17]! <= 1,
    foregroundGroup: fields[5]!,
    cpuMs: ticks * MS_PER_TICK,
  };
}

function fromPs(selection: string[]): ProcessInfo[] {
  const columns = ['pid', 'ppid', 'pgid', 'tpgid', 'time', 'state'].flatMap((column) => ['-o', `${column}=`]);
  return ps([...selection, ...columns]).map((row) => {
    const [pid, parent, group, foregroundGroup, time = '', state = ''] = row.split(/\s+/);
    const [seconds = 0, minutes = 0, hours = 0, days = 0] = time.split(/[-:]/).map(Number).reverse();
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      session: Number(group),
      state: state.charAt(0),
      ended: state.startsWith('Z'),
      foregroundGroup: Number(foregroundGroup),
      cpuMs: (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000,
    };
  });
}

function ps(args: string[]): string[] {
  if (process.platform === 'win32') return [];
  const { stdout } = spawnSync('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C' } });
  return stdout?.match(/\S.*/g) ?? [];
}

// A process may end between any two of these reads.

export function readProcFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function listProcFolder(path: string): string[] {
  try {
    return readdirSync(`/proc/${path}`);
  } catch {
    return [];
  }
}
