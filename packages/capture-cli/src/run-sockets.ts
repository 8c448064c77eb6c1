import type { RepeatOrder } from '@console-mcp/core';
import {
  listenForForget,
  listenForInspect,
  listenForRestart,
  storeOptionsFromEnv,
  type RunAddress,
} from '@console-mcp/storage';
import type { InspectRequest } from '@console-mcp/traces';

/** A command that is over sooner than this is not worth a socket. */
const LISTEN_DELAY_MS = 20;
/** Until the store shows a new run, requests to restart or to forget still name the one before. */
const EARLIER_RUN_MS = 30_000;

interface Handlers {
  restart: Parameters<typeof listenForRestart>[2];
  forget: Parameters<typeof listenForForget>[2];
  /** For `inspect_process` and `reproduce`. Absent where there is neither a command nor a browser. */
  inspect?(request: InspectRequest | RepeatOrder, signal: AbortSignal): Promise<object>;
}

/** The sockets on which readers reach a wrapper, for one run after another. */
export class RunSockets {
  private readonly stops = new Set<() => void>();
  private stopInspect: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  open(run: RunAddress, { restart, forget, inspect }: Handlers): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const { dir } = storeOptionsFromEnv({ CONSOLE_LOG_DIR: this.env.CONSOLE_LOG_DIR });
      for (const stop of this.stops)
        setTimeout(() => this.stops.delete(stop) && stop(), EARLIER_RUN_MS).unref();
      this.stops.add(listenForRestart(dir, run, restart));
      this.stopInspect?.();
      this.stopInspect = inspect && listenForInspect(dir, run, inspect);
      this.stops.add(listenForForget(dir, run, forget));
    }, LISTEN_DELAY_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    this.stopInspect?.();
    for (const stop of this.stops) stop();
    this.stops.clear();
  }
}
