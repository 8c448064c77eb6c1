import type { Exit } from '@console-mcp/core';

/** A running command, however it is connected to us. */
export interface Child {
  pid: number;
  /** Settles when the command itself has ended. Its descendants may still be printing. */
  exited: Promise<Pick<Exit, 'code' | 'signal'>>;
  /** Passes on a signal that this process got. */
  forward(signal: NodeJS.Signals): void;
  /** Stops the command for job control, and gives the function that resumes it. */
  suspend(): () => void;
  /** When the user last typed Ctrl-C, where that reaches the command as a key and not through us. */
  interruptedAt?: number;
  /** Set by the caller, to stop the whole job where Ctrl-Z reaches the command as a key. */
  onSuspendKey?: () => Promise<void>;
  /** Puts back what was changed for it. */
  close(): void;
}
