import { fstatSync } from 'node:fs';
import { platformOf, type CaptureHost } from '../options.js';

/** Node marks the descriptors up to about here close-on-exec. Higher ones reach the child by themselves. */
const LAST_HIDDEN = 16;

/** The descriptors above 2 that we were started with, as in `3>file` or zsh's `<(…)`, by position from 3. */
export function inheritedDescriptors(host: CaptureHost): (number | 'ignore')[] {
  if (platformOf(host) === 'win32') return [];
  const all = Array.from({ length: LAST_HIDDEN - 2 }, (_, index) => describe(index + 3));
  const passed = all.map((one, index) => {
    // Node holds both ends of its own pipes. Only on Linux do the two have one inode, which tells them from ours.
    const isLonePipe = platformOf(host) === 'linux' && all.indexOf(one) === all.lastIndexOf(one);
    const isInherited = one?.startsWith('pipe')
      ? isLonePipe || host.inheritedPipes?.includes(index + 3)
      : one;
    return isInherited ? index + 3 : ('ignore' as const);
  });
  return passed.slice(0, passed.findLastIndex((fd) => fd !== 'ignore') + 1);
}

/** Whether an argument names a descriptor that only the piped way of starting can hand on. */
export function namesHiddenDescriptor(args: readonly string[]): boolean {
  return args.some((arg) => {
    const fd = Number(/\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1]);
    return fd > 2 && fd <= LAST_HIDDEN;
  });
}

function describe(fd: number): string | null {
  try {
    const stats = fstatSync(fd);
    if (stats.isFIFO()) return `pipe ${stats.ino}`;
    return stats.isFile() || stats.isSocket() || stats.isCharacterDevice() ? `other ${fd}` : null;
  } catch {
    return null;
  }
}
