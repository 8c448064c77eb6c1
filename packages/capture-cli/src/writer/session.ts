import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readCheckoutState, type GitHead } from '@console-mcp/git-context';
import {
  CommandSecrets,
  ForgottenTexts,
  LiveRun,
  sendToFromEnv,
  type LiveRunOptions,
} from '@console-mcp/ingest';
import { storeOptionsFromEnv } from '@console-mcp/storage';
import { ABANDONED, QUEUED_PACKETS } from '../recording/messages.js';
import type { FromWriter, ToWriter, WriterData } from '../recording/messages.js';
import { describeCommand } from './describe-command.js';
import { Notifier } from './notifier.js';
import { ResourceMeter } from './resources.js';

/** The size of `.git/index` for about 5,000 files. */
const SMALL_INDEX_BYTES = 500_000;
const CHECKOUT_GRACE_MS = 200;

/** The writing side of one run. It turns the relay's messages into calls of a `LiveRun`. */
export class Session {
  private readonly run: LiveRun;
  private readonly meter: ResourceMeter | undefined;
  private readonly notifier: Notifier | null;
  private readonly forgotten: ForgottenTexts;
  private readonly secrets: CommandSecrets | undefined;

  constructor(
    private readonly data: WriterData,
    { project, root, branch, commit }: GitHead,
    private readonly tell: (message: FromWriter) => void,
    onFault: (error: unknown) => void,
  ) {
    const { options, cwd, env, pid, startTime, shared } = data;
    const fromStdin = options.command[0] === '-';
    const warn = (message: string): void => tell({ type: 'warning', message });
    const notifier = (this.notifier = options.notify ? new Notifier(options.name, data, warn) : null);
    this.forgotten = new ForgottenTexts(data.forgotten);
    if (!fromStdin && options.command.length > 0) this.meter = new ResourceMeter(pid, startTime);
    if (options.redact) this.secrets = new CommandSecrets(options.command, env, cwd);
    const secrets = this.secrets?.known;
    this.run = new LiveRun({
      store: { ...storeOptionsFromEnv(env), onNotice: warn },
      start: {
        name: options.name,
        command: describeCommand(data, secrets),
        cwd,
        pid,
        startTime,
        project,
        branch,
        commit,
        redacted: options.redact,
        sendTo: sendToFromEnv(env),
      },
      recorder: { cwd, levels: options.levels, redact: options.redact, secrets },
      isLogFile: fromStdin,
      spool: data.spool,
      checkout: root === null || fromStdin ? undefined : checkoutReader(root, env),
      forgotten: this.forgotten,
      measure: (time) => this.meter?.read(time) ?? null,
      queued: () => Atomics.load(shared, QUEUED_PACKETS),
      abandoned: () => Atomics.load(shared, ABANDONED) === 1,
      onBatch: (batch, exit) => (exit ? notifier?.finish(batch, exit) : notifier?.notice(batch)),
      onTrouble: (message) => tell({ type: 'trouble', message }),
      onFault,
    });
  }

  async receive(message: ToWriter): Promise<void> {
    if (message.type === 'output') {
      const { bytes, pieces } = message;
      this.meter?.noticeOutput();
      this.secrets?.readFiles();
      await this.run.write(
        pieces.map((piece, at) => ({ ...piece, bytes: bytes.subarray(pieces[at - 1]?.end ?? 0, piece.end) })),
      );
      Atomics.sub(this.data.shared, QUEUED_PACKETS, 1);
      this.tell({ type: 'taken' });
    } else if (message.type === 'reports') {
      this.secrets?.readFiles();
      this.run.report(message.reports);
    } else if (message.type === 'repeat') {
      this.run.noteRepeat(message.text, message.time, message.isBeginning);
    } else if (message.type === 'resize') {
      this.run.resize(message.size);
    } else if (message.type === 'finish') {
      await this.run.finish(message.exit, message.time);
      this.tell({ type: 'done' });
    } else if (message.type === 'forget') {
      const isDone = this.run.forget(message.text);
      this.notifier?.forget(this.forgotten);
      this.tell({ type: 'forgot', isDone });
    } else if (message.type === 'pause') {
      this.run.pause();
      this.tell({ type: 'paused' });
    } else {
      this.run.resume();
    }
  }

  close(): void {
    try {
      this.run.close();
    } catch {
      // The user is told of the fault that led here.
    }
  }
}

/** git takes a few milliseconds in a small checkout. In a large one the end of a run does not wait for it. */
function checkoutReader(root: string, env: NodeJS.ProcessEnv): LiveRunOptions['checkout'] {
  let bytes = 0;
  try {
    bytes = statSync(join(root, '.git/index')).size;
  } catch {
    // A linked worktree keeps its index elsewhere.
  }
  return {
    read: (signal) => readCheckoutState(root, { env, signal }),
    graceMs: bytes < SMALL_INDEX_BYTES ? CHECKOUT_GRACE_MS : 0,
  };
}
