import type { Relay } from '../relay/relay.js';
import type { Child } from './child.js';

/** Stands in for a child where the output comes on our own stdin. */
export function startFromStdin(relay: Relay): Child {
  let settle: (exit: Awaited<Child['exited']>) => void;
  const exited: Child['exited'] = new Promise((resolve) => (settle = resolve));
  void relay
    .connect('stdout', { to: 1 }, () => process.stdin)
    .then((failure) => {
      if (failure === 'EPIPE') settle({ code: null, signal: 'SIGPIPE' });
      else settle({ code: failure ? 1 : 0, signal: null });
    });
  return {
    pid: process.pid,
    exited,
    forward: (signal) => settle({ code: null, signal }),
    suspend: () => () => {},
    close() {},
  };
}
