import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { readProcess } from '../system/processes.js';

const MAX_SCRIPT_BYTES = 65_536;
const SNAP_COMMAND = /^[ \t]*(?:exec[ \t]+)?"?(?:[\w/]*\/snap\/bin\/|[\w/]*snap run )([\w-]+)/m;

/** Apart from the logs, which are redacted and capped. A second browser in one root takes a second profile. */
export function profileOf(root: string, env: NodeJS.ProcessEnv, snap: string | undefined): string {
  const home = env.HOME ?? homedir();
  // A snap can write neither to a hidden folder nor outside the home folder.
  const state = snap
    ? join(home, 'snap', snap, 'common')
    : env.XDG_STATE_HOME || env.LOCALAPPDATA || join(home, '.local', 'state');
  const name = `${basename(root)}-${createHash('sha256').update(root).digest('hex').slice(0, 8)}`;
  for (let copy = 1; ; copy++) {
    const folder = join(state, 'console-logger', 'browser', copy > 1 ? `${name}-${copy}` : name);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!isInUse(folder)) return folder;
  }
}

function isInUse(profile: string): boolean {
  try {
    return (
      readProcess(Number(readlinkSync(join(profile, 'SingletonLock')).split('-').at(-1)))?.ended === false
    );
  } catch {
    return false;
  }
}

/** The name of the snap that a program starts, if it starts one. */
export function snapOf(program: string): string | undefined {
  try {
    // `/snap/bin/chromium` is a link to `/usr/bin/snap`, which goes by the name that it was called with.
    if (basename(realpathSync(program)) === 'snap') {
      const target = resolve(dirname(program), readlinkSync(program));
      return basename(target) === 'snap' ? basename(program).split('.')[0] : snapOf(target);
    }
    // Ubuntu's `chromium-browser` is a script that ends with `exec /snap/bin/chromium "$@"`.
    if (statSync(program).size > MAX_SCRIPT_BYTES) return undefined;
    return SNAP_COMMAND.exec(readFileSync(program, 'utf8'))?.[1];
  } catch {
    return undefined;
  }
}
