import type { ResourceSample } from '@console-mcp/storage';
import { readMemory, readProportionalBytes, readTree } from '../system/processes.js';

const GLANCE_MS = 100;
/** Memory that has not grown for this long is left to the samples. */
const SETTLED_MS = 2000;
const GROWTH = 1.03;
/** Glancing takes at most this share of a core. */
const DUTY = 0.01;

/** Measures a process and its descendants together. While their memory grows it also looks between samples. */
export class ResourceMeter {
  private cpu = { now: 0, sampled: 0 };
  /** `peak` is the highest since the previous sample, and `record` the highest that a sample has had. */
  private memory = { resident: 0, total: 0, highWater: 0, peak: 0, record: 0 };
  private growth: { bytes: number; time: number };
  private glancedAt = performance.now();
  private outputAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly pid: number,
    private since: number,
  ) {
    this.growth = { bytes: 0, time: since };
    this.glanceIn(2 * GLANCE_MS);
  }

  /**
   * CPU is the average since the previous reading, and memory the highest. Once the process has ended there is
   * only one more, and only if it ended on a new peak.
   */
  read(time: number): ResourceSample | null {
    const { cpu, memory } = this;
    if (!this.glance() && memory.peak <= memory.record) return null;
    // A descendant that leaves the tree takes its time with it.
    const share = Math.max(0, cpu.now - cpu.sampled) / Math.max(1, time - this.since);
    const sample = { time, cpuPercent: Math.round(share * 1000) / 10, memoryBytes: memory.peak };
    [cpu.sampled, this.since] = [cpu.now, time];
    [memory.record, memory.peak] = [Math.max(memory.record, memory.peak), 0];
    return sample;
  }

  /** Output is a sign of work, and a program that runs out of memory says so before it dies. */
  noticeOutput(): void {
    const isGrowing = Date.now() - this.growth.time < SETTLED_MS;
    const follows = performance.now() - this.outputAt < GLANCE_MS;
    this.outputAt = performance.now();
    if (this.outputAt - this.glancedAt > (isGrowing && !follows ? GLANCE_MS : SETTLED_MS / 2)) this.glance();
  }

  /** False once the process has ended. */
  private glance(): boolean {
    const began = (this.glancedAt = performance.now());
    const tree = readTree(this.pid).filter(({ ended }) => !ended);
    if (tree.length === 0) return false;
    this.cpu.now = tree.reduce((sum, member) => sum + member.cpuMs, 0);
    this.noteMemory(tree.map(({ pid }) => pid));
    const { resident } = this.memory;
    if (resident > this.growth.bytes * GROWTH) this.growth = { bytes: resident, time: Date.now() };
    this.growth.bytes = Math.min(this.growth.bytes, resident);
    if (Date.now() - this.growth.time < SETTLED_MS)
      this.glanceIn(Math.min(SETTLED_MS / 4, Math.max(GLANCE_MS, (performance.now() - began) / DUTY)));
    return true;
  }

  private noteMemory(pids: number[]): void {
    const { memory } = this;
    const each = readMemory(pids);
    const resident = each.reduce((sum, { bytes }) => sum + bytes, 0);
    // Forked workers share pages, and asking the system how is slow. The share of a library is not all of it.
    if (resident !== memory.resident)
      memory.total = Math.max(
        ...each.map(({ bytes }) => bytes),
        each.length > 1
          ? each.reduce((sum, { pid, bytes }) => sum + (readProportionalBytes(pid) ?? bytes), 0)
          : 0,
      );
    const highWater = Math.max(memory.highWater, ...each.map((one) => one.highWater));
    memory.peak = Math.max(memory.peak, memory.total, highWater > memory.highWater ? highWater : 0);
    Object.assign(memory, { resident, highWater });
  }

  private glanceIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.glance(), ms).unref();
  }
}
