import type { Outbox, UnsentRun } from '@console-mcp/storage';
import { DocumentsError, type Connection } from '../client.js';
import { expire, setUp, type Settings } from '../set-up.js';
import { sendSummary } from '../summaries.js';
import { RunSender } from './run-sender.js';

/** Brings the cluster up to date with an outbox. Whatever fails stays there, and can be sent again. */
export class Sender {
  /** Is told of each so many lines that have arrived. */
  onLines: (count: number) => void = () => {};
  #cluster: { settings: Settings; skew: number } | undefined;
  readonly #runs = new Map<string, RunSender>();

  constructor(
    private readonly connection: Connection,
    private readonly outbox: Outbox,
  ) {}

  /** Sends some more of each chosen run, the oldest first. True if lines are still waiting. */
  async sendRuns(isChosen: (run: UnsentRun) => boolean, signal?: AbortSignal): Promise<boolean> {
    let more = false;
    let fault: DocumentsError | undefined;
    const unsent = this.outbox.runs(this.connection.destination).filter(isChosen);
    for (const run of unsent) {
      const { skew } = await this.#prepare(signal);
      if (!this.#runs.has(run.key))
        this.#runs.set(
          run.key,
          new RunSender(this.connection, this.outbox, skew, (count) => this.onLines(count)),
        );
      try {
        more = (await this.#runs.get(run.key)!.sendRound(run, signal)) || more;
      } catch (error) {
        this.#startOver();
        // One run's trouble, such as a closed index for its day, holds no other back.
        if (!(error instanceof DocumentsError)) throw error;
        fault = error;
      }
    }
    if (fault && !more) throw fault;
    return more;
  }

  async sendSummaries(signal?: AbortSignal): Promise<void> {
    const forgets = this.outbox.forgets();
    const changed = this.outbox.summaries(this.connection.destination);
    if (changed.length === 0) return;
    await this.#prepare(signal);
    for (const summary of changed) {
      const refusals = await sendSummary(this.connection, summary, signal);
      if (this.outbox.forgets() !== forgets) return this.sendSummaries(signal);
      this.outbox.addRefusals(this.connection.destination, refusals);
      this.outbox.markSummary(summary);
    }
  }

  async expire(signal?: AbortSignal): Promise<void> {
    const { settings, skew } = await this.#prepare(signal);
    await expire(this.connection, settings, Date.now() + skew, signal);
  }

  async #prepare(signal?: AbortSignal): Promise<{ settings: Settings; skew: number }> {
    const { connection } = this;
    return (this.#cluster ??= {
      settings: await setUp(connection, signal),
      skew: await connection.readSkew(signal),
    });
  }

  /** The cluster that answers next may be a new one, with no template and other numbers. */
  #startOver(): void {
    this.#cluster = undefined;
    this.#runs.clear();
  }
}
