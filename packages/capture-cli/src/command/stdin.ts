import type { Relay } from '../relay/relay.js';
import type { Child, Ending } from './child.js';

/** Stands in for a child where the output comes on our own stdin. */
export function startFromStdin(relay: Relay): Child {
  const closed = relay.connect('stdout', { to: 1 }, () => process.stdin);
  return standIn(
    closed.then((failure) =>
      failure === 'EPIPE' ? { code: null, signal: 'SIGPIPE' } : { code: failure ? 1 : 0, signal: null },
    ),
  );
}

/** Stands in for a child where only files or a browser are recorded. */
export function startNothing(exitCode: Promise<number>): Child {
  return standIn(exitCode.then((code) => ({ code, signal: null })));
}

function standIn(ended: Promise<Ending>): Child {
  let settle: (exit: Ending) => void;
  const exited = new Promise<Ending>((resolve) => void ended.then((settle = resolve)));
  return {
    processes: () => [],
    pid: process.pid,
    exited,
    forward: (signal) => settle({ code: null, signal }),
    suspend: () => () => {},
    close() {},
  };
}
