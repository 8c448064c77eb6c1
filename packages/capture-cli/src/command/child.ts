import { constants } from 'node:os';
import type { Exit } from '@console-mcp/core';

export type Ending = Pick<Exit, 'code' | 'signal'>;

/** A running command, however it is connected to us. */
export interface Child {
  pid: number;
  /** Settles when the command itself has ended. Its descendants may still be printing. */
  exited: Promise<Ending>;
  /** The command while it lives, and what it has started, also where the parent has gone. */
  processes(): number[];
  /** Passes on a signal that this process got. */
  forward(signal: NodeJS.Signals): void;
  /** Stops the command for job control, and gives the function that resumes it. */
  suspend(): () => void;
  /** When the user last typed Ctrl-C, where that reaches the command as a key and not through us. */
  interruptedAt?: number;
  /** Set by the caller, to stop the whole job where Ctrl-Z reaches the command as a key. */
  onSuspendKey?: () => Promise<void>;
  /** Set by the caller, to signal the rest of the job where Ctrl-C or Ctrl-\ reaches only the command. */
  onSignalKey?: (signal: NodeJS.Signals) => void;
  /** Called once `exited` has settled. It may still call `onSignalKey`. */
  afterExit?(): void;
  /** Puts back what was changed for it. It may be called twice. */
  close(): void;
}

/** A signal that has no name, such as a real-time one, is given as a shell gives it. */
export function toExit(code: number, signal: number): Ending {
  if (signal === 0) return { code, signal: null };
  const name = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
  return name ? { code: null, signal: name } : { code: 128 + signal, signal: null };
}
