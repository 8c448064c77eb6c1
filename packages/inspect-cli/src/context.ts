import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type Scope } from '@console-mcp/core';
import {
  isVacant,
  noticesOf,
  onHost,
  renderTool,
  resolveScope,
  runTool,
  type AnyHostContext,
  type ToolContext,
  type ToolData,
  type ToolName,
} from '@console-mcp/tools';
import { openStore, storeOptionsFromEnv, type Store, type StoreOptions } from '@console-mcp/storage';
import type { Input } from './arguments/input.js';
import type { Host } from './host.js';
import type { Output } from './output/output.js';
import { inShellWords, printReply, type Layout } from './output/reply.js';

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
  readonly #told = new Set<string>();

  constructor(
    readonly host: Host,
    readonly out: Output,
    private readonly input: Input,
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

  /** The context that answers about the machine which `--host` names, or else about this one. */
  async onHost(): Promise<AnyHostContext> {
    await this.wholeStore();
    const host = this.input.text('host');
    return host === undefined ? this : onHost(this, host);
  }

  /** Gives a tool's data in full. */
  async call<Name extends ToolName>(name: Name, given: object): Promise<ToolData<Name>> {
    await this.wholeStore();
    const data = await runTool(name, given, this).catch((error: unknown) => {
      // The advice comes after any words of the user's that the message quotes.
      if (error instanceof InputError) error.message = error.message.replace(/[^"]*$/, inShellWords);
      throw error;
    });
    this.tell(noticesOf(data));
    return data;
  }

  /** Prints a tool's data as `--json` asks, or else as its text reply to `request`. */
  async print<Name extends ToolName>(
    name: Name,
    data: ToolData<Name>,
    request: object,
    layout?: Layout,
  ): Promise<void> {
    if (this.input.has('json')) return this.out.json(data);
    if (!isVacant(data)) await printReply(renderTool(name, data, request), this.out, layout);
  }

  /** Calls a tool and prints its answer. */
  async show<Name extends ToolName>(name: Name, request: object, layout?: Layout): Promise<ToolData<Name>> {
    const data = await this.call(name, request);
    await this.print(name, data, request, layout);
    return data;
  }

  /** Prints a command's own result: the data with `--json`, and else the lines. */
  result(data: unknown, ...lines: string[]): Promise<void> {
    return this.input.has('json') ? this.out.json(data) : this.out.lines(lines);
  }

  /** Says each of them once. */
  tell(notices: readonly string[] = []): void {
    for (const notice of notices)
      if (!this.#told.has(notice) && !this.input.has('quiet'))
        this.out.note(`Note: ${inShellWords(notice)}.`);
    for (const notice of notices) this.#told.add(notice);
  }

  /** The runs that a reading command is about. An unknown name or id is an error. */
  async scope(names: Parameters<typeof resolveScope>[1]): Promise<Scope> {
    const { scope, notices } = await resolveScope(await this.onHost(), names);
    this.tell(notices);
    return scope;
  }

  /** Makes Ctrl-C abort `signal`, for a command that has something to undo or to stop. */
  trapSignals(): AbortSignal {
    return (this.signal ??= this.host.trapSignals());
  }

  close(): void {
    this.#store?.close();
  }
}
