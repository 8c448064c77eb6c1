import type { ResourceSample } from '@console-mcp/storage';
import { readMemoryBytes, readTree } from '../system/processes.js';

/** Measures a process and its descendants together. */
export class ResourceMeter {
  private cpuMs = 0;

  constructor(
    private readonly pid: number,
    private since: number,
  ) {}

  /** CPU is the average since the previous reading. Null once the process has ended. */
  read(time: number): ResourceSample | null {
    const tree = readTree(this.pid);
    if (tree.length === 0) return null;
    const cpuMs = tree.reduce((sum, member) => sum + member.cpuMs, 0);
    // A descendant that leaves the tree takes its time with it.
    const share = Math.max(0, cpuMs - this.cpuMs) / Math.max(1, time - this.since);
    this.cpuMs = cpuMs;
    this.since = time;
    const memoryBytes = readMemoryBytes(tree.map(({ pid }) => pid));
    return { time, cpuPercent: Math.round(share * 1000) / 10, memoryBytes };
  }
}
