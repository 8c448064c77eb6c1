import { listenForForget, storeOptionsFromEnv, type RunAddress } from '@console-mcp/storage';
import type { Recording } from './recording/recording.js';

/** A command that is over sooner than this is not worth a socket. */
const LISTEN_DELAY_MS = 20;
/** A request that crosses a restart still names the run before. */
const SOCKETS_KEPT = 2;

/** Takes the texts that `console-mcp forget` sends, for the current run and all later ones. They stay in memory. */
export class ForgetRequests {
  readonly texts = new Set<string>();
  private recording: Recording | undefined;
  private readonly listeners: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  started(run: RunAddress, recording: Recording): void {
    this.recording = recording;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.listen(run), LISTEN_DELAY_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    for (const stop of this.listeners.splice(0)) stop();
  }

  private listen(run: RunAddress): void {
    const { dir } = storeOptionsFromEnv({ CONSOLE_LOG_DIR: this.env.CONSOLE_LOG_DIR });
    const stop = listenForForget(dir, run, (text) => {
      this.texts.add(text);
      return this.recording!.forget(text);
    });
    if (this.listeners.push(stop) > SOCKETS_KEPT) this.listeners.shift()!();
  }
}
