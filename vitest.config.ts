import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import projects from './vitest.workspace.js';

// No test leaves this machine, and loading certificates would triple the time of each start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;
// A sandbox in another time zone than the test's own needs a process for each subcommand.
process.env.TZ = 'UTC';

// Most tests wait for processes, so there is work for one more worker than there are cores.
export default defineConfig({ test: { projects, maxWorkers: Math.min(availableParallelism() + 1, 6) } });
