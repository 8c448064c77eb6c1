import type { Exit, Source, TerminalSize } from '@console-mcp/core';
import type { BrowserReport } from '@console-mcp/ingest';
import type { TraceSpool } from '@console-mcp/traces';
import type { CaptureOptions } from '../options.js';

export interface RunStart {
  options: CaptureOptions;
  shellLine: string | null;
  pid: number;
  startTime: number;
  spool: TraceSpool | undefined;
  /** The texts that `forget` has sent during the wrapper's earlier runs. */
  forgotten: string[];
}

/** What the writer thread begins a run with. */
export interface WriterData extends RunStart {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** What the thread must know without reading its messages, at the indexes below. */
  shared: Int32Array;
}

/** Turns 1 when the user will wait no longer. */
export const ABANDONED = 0;
export const QUEUED_PACKETS = 1;

/** The bytes of a packet up to `end`, from the end of the piece before. */
export interface Piece {
  source: Source;
  /** Of a followed file. */
  part: string | undefined;
  time: number;
  end: number;
}

export interface Packet {
  bytes: Uint8Array<ArrayBuffer>;
  pieces: Piece[];
}

export type ToWriter =
  | ({ type: 'output' } & Packet)
  | { type: 'reports'; reports: BrowserReport[] }
  | { type: 'repeat'; text: string; time: number; isBeginning: boolean }
  | { type: 'resize'; size: TerminalSize }
  | { type: 'pause' | 'resume' }
  | { type: 'forget'; text: string }
  | { type: 'finish'; exit: Exit; time: number };

export type FromWriter =
  /** The oldest packet has left the queue. */
  | { type: 'taken' }
  | { type: 'paused' | 'done' }
  | { type: 'forgot'; isDone: boolean }
  | { type: 'warning' | 'trouble' | 'failed'; message: string };
