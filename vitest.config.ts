import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import projects from './vitest.workspace.js';

// Most tests wait for processes, so even two cores are worth two workers.
export default defineConfig({ test: { projects, maxWorkers: Math.min(availableParallelism(), 6) } });
