import type { Sample } from './protocol.js';
import type { WatchRequest, WatchResult } from './watch.js';

// What `inspect_process` asks a wrapper, and what that answers.

export type InspectRequest = { type: 'now'; ms: number } | { type: 'watch'; ms: number; watch: WatchRequest };

/** One process of the command's tree. */
export interface ProcessView {
  pid: number;
  parent: number;
  command: string;
  /** Over the time that was asked for. 100 is one core. */
  cpuPercent: number;
  memoryBytes: number;
  /** By how much that grew steadily in that time. */
  grownBytes: number;
  /** The system has stopped it, or it waits for a disk. */
  held?: 'stopped' | 'disk';
  ports: number[];
  /** Null if its agent did not answer, and absent if it has none. */
  sample?: Sample | null;
}

export type InspectAnswer =
  { isTraced: boolean; processes?: ProcessView[]; watch?: WatchResult } | { fault: string };
