import type { ThreadSample } from '../../protocol.js';
import { ATOMICS_WAIT, type Look } from '../link.js';
import type { Thread, Visit } from './threads.js';

const INTERVAL_MS = 20;
/** JavaScript takes an interrupt at once. A thread that takes this long was in native code. */
const HELD_MS = 150;
/** A thread that runs code for less of the time than this is waiting. */
const ACTIVE_SHARE = 0.3;
/** A thread's first look reads source maps, and may take this long. */
const FIRST_LOOK_MS = 1500;
const MAX_STACKS = 5;
const NATIVE_CALL = 'a native call, such as execSync or a synchronous read';

/** A look, with the time for which it stands. */
type Weighed = Omit<Look, 'time'> & { ms: number; isHeld: boolean };

/** Looks at each thread many times. V8's profiler would give no columns, without which tsx's lines cannot be told. */
export async function sampleThreads({ main, workers }: Visit, ms: number): Promise<ThreadSample[]> {
  // Otherwise that reading would pass for a native call of the program's.
  if (await Promise.race([main.call('ping()'), sleep(HELD_MS)]))
    await Promise.race([main.call('look()'), sleep(FIRST_LOOK_MS)]);
  const [began, cpuBefore] = [Date.now(), process.cpuUsage()];
  const timeout = sleep(ms + HELD_MS);
  const follow = async (thread: Thread) => ({ ...thread, looks: await lookAt(thread, began + ms, timeout) });
  const [first, others] = await Promise.all([
    follow(main),
    Promise.race([workers, timeout]).then((found = []) => Promise.all(found.map(follow))),
  ]);
  const seen = [first, ...others].filter(({ looks }) => looks.length > 0);
  // Only the process's use of CPU tells native code that works from native code that waits.
  const { user, system } = process.cpuUsage(cpuBefore);
  const isExplained = seen.some(({ looks }) => stateOf(looks, false) === 'busy');
  const isNativeBusy = !isExplained && (user + system) / 1000 > (Date.now() - began) / 2;
  return seen.map(({ name, looks }) => ({
    name,
    state: stateOf(looks, isNativeBusy),
    stacks: stacksOf(looks),
  }));
}

async function lookAt(thread: Thread, end: number, timeout: Promise<undefined>): Promise<Weighed[]> {
  const looks: Weighed[] = [];
  while (Date.now() < end) {
    const asked = Date.now();
    const unanswered = (): Look => ({ time: Date.now(), isIdle: false, frames: [], inside: NATIVE_CALL });
    const look = (await Promise.race([thread.call('look()'), timeout.then(unanswered)])) as Look | undefined;
    if (!look) break;
    const isHeld = look.time - asked >= HELD_MS;
    // The call that the timeout cut short most likely stands where the one before it did.
    if (look.inside === NATIVE_CALL && looks.some((earlier) => earlier.isHeld)) break;
    looks.push({ ...look, isHeld, ms: INTERVAL_MS + look.time - asked });
    // An uneven pause, so as not to keep step with a timer of the program's.
    await sleep(INTERVAL_MS * (0.5 + Math.random()));
  }
  void thread.call('rest()');
  return looks;
}

function stateOf(looks: readonly Weighed[], isNativeBusy: boolean): ThreadSample['state'] {
  const active = looks.filter(({ isIdle }) => !isIdle);
  const blocked = active.filter(({ inside, isHeld }) => inside === ATOMICS_WAIT || (isHeld && !isNativeBusy));
  if (timeOf(active) < ACTIVE_SHARE * timeOf(looks)) return 'waiting';
  return timeOf(blocked) > timeOf(active) / 2 ? 'blocked' : 'busy';
}

function stacksOf(looks: readonly Weighed[]): ThreadSample['stacks'] {
  const stacks = new Map<string, ThreadSample['stacks'][number]>();
  for (const { frames, inside, ms } of looks.filter(({ isIdle }) => !isIdle)) {
    const key = JSON.stringify([frames, inside]);
    stacks.set(key, { frames, inside, share: (stacks.get(key)?.share ?? 0) + ms / timeOf(looks) });
  }
  return [...stacks.values()]
    .sort((a, b) => b.share - a.share)
    .slice(0, MAX_STACKS)
    .map((stack) => ({ ...stack, share: Math.round(100 * stack.share) / 100 }));
}

function timeOf(looks: readonly Weighed[]): number {
  return looks.reduce((sum, { ms }) => sum + ms, 0);
}

function sleep(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), ms));
}
