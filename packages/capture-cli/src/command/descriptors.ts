import { fstatSync } from 'node:fs';

/** Node marks the descriptors up to about here close-on-exec. Higher ones reach the child by themselves. */
const LAST_HIDDEN = 16;

/** The descriptors above 2 that we were started with, as in `3>file` or zsh's `<(…)`, by position from 3. */
export function inheritedDescriptors(): (number | 'ignore')[] {
  if (process.platform === 'win32') return [];
  const all = Array.from({ length: LAST_HIDDEN - 2 }, (_, index) => describe(index + 3));
  // Node's own are event descriptors, and pipes of which it holds both ends.
  const passed = all.map((one, index) =>
    one && all.indexOf(one) === all.lastIndexOf(one) ? index + 3 : ('ignore' as const),
  );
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
