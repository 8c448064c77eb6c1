import { setImmediate as nextTurn } from 'node:timers/promises';
import { beforeEach } from 'vitest';

// Vitest fails the run if a worker reads no message for a minute, as in a row of tests that never wait for I/O.
beforeEach(() => nextTurn());
