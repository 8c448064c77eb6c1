import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@console-mcp/core';
import { runTool, type ToolContext, type ToolData, type ToolName } from '@console-mcp/tools';
import { openStore, storeOptionsFromEnv, type Store, type StoreOptions } from '@console-mcp/storage';
import type { Input } from './arguments/input.js';
import type { Host } from './host.js';
import type { Output } from './output/output.js';

const UPGRADE_STEP_MS = 100;

/** What a subcommand works with. It is also a `ToolContext`. */
export class CommandContext implements ToolContext {
  readonly cwd: string;
  readonly env: Host['env'];
  /** Paths on a command line count from the shell's folder, whatever an editor has put in the environment. */
  readonly workspace: string;
  readonly readOnly: boolean;
  signal: AbortSignal | undefined;
  #store: Store | undefined;

  constructor(
    readonly host: Host,
    readonly out: Output,
    input: Input,
  ) {
    this.cwd = host.cwd;
    this.env = host.env;
    this.readOnly = input.has('read-only');
    const workspace = input.text('workspace');
    this.workspace = resolve(host.cwd, workspace ?? '.');
    if (workspace !== undefined && !statSync(this.workspace, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(`--workspace ${JSON.stringify(workspace)} is not a folder.`);
    }
  }

  get storeOptions(): StoreOptions {
    return { ...storeOptionsFromEnv(this.env), onNotice: (message) => this.out.note(message) };
  }

  get store(): Store {
    return (this.#store ??= openStore({ ...this.storeOptions, readOnly: this.readOnly }));
  }

  /** The store, once all of a first-generation database is in it. Until then an answer would lack lines. */
  async wholeStore(): Promise<Store> {
    const { store, out } = this;
    for (let progress; (progress = store.upgrade()?.progress ?? 1) < 1;) {
      out.status(`Upgrading the old database: ${Math.floor(progress * 100)}%`);
      if (!store.maintain(UPGRADE_STEP_MS)) {
        if ((store.upgrade()?.progress ?? 1) < 1)
          out.note('The old database is not all upgraded yet, so older lines may be missing.');
        break;
      }
      // Commands that are being recorded need the write lock too.
      await sleep(5, undefined, { signal: this.signal });
    }
    out.clearStatus();
    return store;
  }

  /** Gives a tool's data in full. */
  async call<Name extends ToolName>(name: Name, given: object): Promise<ToolData<Name>> {
    await this.wholeStore();
    return runTool(name, given, this);
  }

  /** A wrong id must not look like a run that printed nothing. */
  requireRun(runId: number | undefined, process?: string): void {
    if (runId === undefined || this.store.listRuns({ runId, process, limit: 0 }).total > 0) return;
    throw new InputError(
      `Bad --run-id: ${runId}. ${process ?? 'The store'} has no such run. See: console-mcp ps`,
    );
  }

  /** Makes Ctrl-C abort `signal`, for a command that has something to undo or to stop. */
  trapSignals(): AbortSignal {
    return (this.signal ??= this.host.trapSignals());
  }

  close(): void {
    this.#store?.close();
  }
}
