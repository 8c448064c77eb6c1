import { setTimeout as sleep } from 'node:timers/promises';
import { describeBeginning, describeEnd, isSafeMethod, isSuccess } from '@console-mcp/core';
import type { Cause, FailedRequest, RepeatOrder, RepeatOutcome } from '@console-mcp/core';
import type { CommandSecrets } from '@console-mcp/ingest';
import type { RunAddress } from '@console-mcp/storage';
import type { AgentHub } from '@console-mcp/traces';
import { portOf } from '../browser/addresses.js';
import type { BrowserOutcome } from '../browser/messages.js';
import { privateAddress } from '../browser/private-text.js';
import { TypedValues } from '../browser/typed-values.js';
import type { Recording } from '../recording/recording.js';
import type { Sources } from '../sources.js';
import { findTarget, listenersOf, type Clues, type Target } from './choose-port.js';
import { excerptOf, previewOf, redactorFor, type Redact } from './excerpts.js';
import { send, type Request } from './send.js';

/** A server may log its error after it has answered. */
const LINGER_MS = 400;
const LOOPBACK = /^(?:(?:.+\.)?localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])$/;
const ANY = ['Accept', '*/*'];
const NO_BODY = Buffer.alloc(0);

export interface CurrentRun extends RunAddress {
  isTraced: boolean;
  recording: Recording;
  sources: Sources | undefined;
}

interface Sending {
  request: Request;
  clues?: Omit<Clues, 'startupLines'>;
  /** How long after its beginning an error may still come. */
  watchMs?: number;
  /** It is from a log, and lacks the headers that it had. */
  isBare?: true;
}

interface Task {
  order: RepeatOrder;
  run: CurrentRun;
  deadline: number;
}

/** Repeats the causes of errors, one at a time, and records in the run what came of it. */
export class Repeater {
  private last: Promise<unknown> = Promise.resolve();

  /** Without `secrets`, nothing is redacted. */
  constructor(
    private readonly hub: AgentHub,
    private readonly secrets: CommandSecrets | undefined,
  ) {}

  /** `signal` aborts when the caller has left. What has not begun by then is not done. */
  repeat(order: RepeatOrder, run: CurrentRun, signal: AbortSignal): Promise<RepeatOutcome> {
    const task = { order, run, deadline: Date.now() + order.timeoutMs };
    const outcome = this.last.then(() => (signal.throwIfAborted(), this.carryOut(task)));
    this.last = outcome.catch(() => {});
    return outcome;
  }

  private async carryOut(task: Task): Promise<RepeatOutcome> {
    const { cause } = task.order;
    if (cause.type === 'requests') return this.resend(cause.requests, task);
    const browsed = await this.browse(cause, task);
    if (browsed) return browsed;
    if (cause.type === 'steps') return refuse('the steps', 'its wrapper has no browser now');
    return this.get(cause.url, task);
  }

  private async browse(cause: Cause, { order, run, deadline }: Task): Promise<RepeatOutcome | undefined> {
    const { errors, confirm } = order;
    const [timeoutMs, began] = [deadline - Date.now(), Date.now()];
    const ports = listenersOf(run.pid).map(({ port }) => port);
    const browsed = await run.sources?.browse(
      cause.type === 'page'
        ? { type: 'open', url: cause.url, timeoutMs, ports }
        : { type: 'repeat', errorTime: errors[0]!.time, confirm, timeoutMs, ports },
    );
    if (!browsed) return undefined;
    const outcome = toOutcome(browsed, this.redactor());
    if (outcome.state === 'needs_confirm' || outcome.state === 'refused') return outcome;
    run.recording.noteRepeat(describeBeginning(outcome.what), true, began);
    run.recording.noteRepeat(describeEnd(outcome, errors), false);
    return outcome;
  }

  private async resend(requests: readonly FailedRequest[], task: Task): Promise<RepeatOutcome> {
    const lastSeen = Math.max(...task.order.errors.map(({ time }) => time));
    const found = requests.map((request, at) => this.recall(request, at === 0 ? lastSeen : 0));
    if (typeof found[0] === 'string') return refuse(requests[0]!.what, `${found[0]}. Make it yourself`);
    const sendings = found.filter((one) => typeof one !== 'string');
    const unsafe = sendings.find(({ request }) => !isSafeMethod(request.method))?.request;
    if (unsafe && !task.order.confirm)
      return {
        state: 'needs_confirm',
        what: this.nameOf(sendings),
        lines: previewOf(unsafe, this.redactor(unsafe)),
      };
    const left = requests.filter((_, at) => typeof found[at] === 'string').map(({ what }) => what);
    return this.send(
      sendings,
      task,
      left.length > 0 && `it also came in ${left.join(', ')}, which you must make yourself`,
    );
  }

  /** Gives the request, or why it cannot be sent. */
  private recall({ id, logged }: FailedRequest, errorTime: number): Sending | string {
    const held = id === undefined ? undefined : this.hub.heldRequest(id);
    const [method, url] = logged?.split(' ') ?? [];
    if (!held && method && url)
      return { request: { method, url, headers: ANY, body: NO_BODY }, isBare: true };
    if (!held) return 'its wrapper does not hold that request';
    if (!held.isWhole) return 'its body was too large to keep, or cut short';
    // The error gets one and a half times as long to come as it took the first time.
    return {
      request: held,
      clues: { port: held.port, isTls: held.isTls },
      watchMs: 1.5 * (errorTime - held.time),
    };
  }

  private async get(address: string, task: Task): Promise<RepeatOutcome> {
    const url = new URL(address, 'http://localhost');
    const isPath = address.startsWith('/') && url.host === 'localhost';
    if (!/^https?:$/.test(url.protocol) || !LOOPBACK.test(url.hostname) || url.username || url.password)
      return refuse('that address', 'it is not on this machine, or not a plain http address');
    const clues = isPath ? {} : { port: portOf(url), isExact: true, isTls: url.protocol === 'https:' };
    const headers = [...ANY, ...(isPath ? [] : ['Host', url.host])];
    return this.send(
      [{ request: { method: 'GET', url: url.pathname + url.search, headers, body: NO_BODY }, clues }],
      task,
    );
  }

  /** Sends one after the other, until one does not succeed. */
  private async send(
    sendings: readonly Sending[],
    task: Task,
    doubt: string | false = false,
  ): Promise<RepeatOutcome> {
    const { order, run, deadline } = task;
    const what = this.nameOf(sendings);
    const targets: Target[] = [];
    for (const { request, clues } of sendings) {
      const target = await findTarget(
        run.pid,
        { ...clues, startupLines: order.startupLines },
        deadline - Date.now(),
      );
      if (typeof target === 'string') return refuse(what, target);
      if (!target.isSure && !isSafeMethod(request.method))
        return refuse(what, 'its server has a new port, and the command names several. Make it yourself');
      targets.push(target);
    }
    run.recording.noteRepeat(describeBeginning(what), true);
    let outcome!: RepeatOutcome;
    for (const [at, sending] of sendings.entries()) {
      outcome = await this.sendOne(sending, targets[at]!, task);
      if (outcome.why ?? !isSuccess(outcome.status!)) break;
    }
    const isWhole = isSuccess(outcome.status ?? 0) && !outcome.why;
    if (isWhole) outcome = { ...outcome, what, why: doubt || undefined };
    run.recording.noteRepeat(describeEnd(outcome, order.errors), false);
    return outcome;
  }

  private async sendOne(sending: Sending, target: Target, { order, deadline }: Task): Promise<RepeatOutcome> {
    const { request, watchMs = 0 } = sending;
    const began = Date.now();
    const response = await send(request, target, AbortSignal.timeout(Math.max(1, deadline - began)));
    const { status, fault, headers } = response;
    const watchedBy = Math.max(Date.now() + LINGER_MS, began + watchMs);
    // A server that has died takes its wrapper with it, which must answer first.
    if (!fault) await sleep(Math.min(watchedBy, deadline + LINGER_MS) - Date.now());
    const isPage = order.cause.type === 'page' && status === 200 && headers['content-type']?.includes('html');
    const doubts = [
      fault,
      !fault && watchedBy > deadline + LINGER_MS && 'the error took longer to come than timeout_seconds',
      // The access log of the server that failed can still show that it was the one.
      !target.isSure && `port ${target.port} is a guess, as the command names several`,
      isPage && 'no script ran, as only console-logger --browser can load a page',
    ];
    const [why, lines] = [
      doubts.filter(Boolean).join('; ') || undefined,
      excerptOf(response, this.redactor(request)),
    ];
    return { state: fault ? 'stuck' : 'done', what: this.nameOf([sending]), status, why, lines };
  }

  private nameOf(sendings: readonly Sending[]): string {
    const name = ({ request, isBare }: Sending): string => {
      const url = this.secrets ? privateAddress(request.url, new TypedValues()) : request.url;
      return this.redactor(request)(`${request.method} ${url}`) + (isBare ? ' (no cookies)' : '');
    };
    return sendings.map(name).join(', ');
  }

  private redactor(request?: Request): Redact {
    this.secrets?.readFiles();
    return this.secrets ? redactorFor(this.secrets.known, request) : (text) => text;
  }
}

function toOutcome(browsed: BrowserOutcome, redact: Redact): RepeatOutcome {
  const { state, steps, status, skipped = [], requests = [], text = '' } = browsed;
  const typing =
    skipped.length > 0
      ? `typed text and other such input is not replayed (${skipped.join(', ')})`
      : undefined;
  const why = [browsed.why, typing].filter(Boolean).join('; ');
  return {
    state,
    what: redact(steps.join(' → ')) || 'the page',
    // After a click, the status of the page says little unless it is bad.
    status: steps.length > 1 && status !== undefined && status < 400 ? undefined : status,
    why: redact(why) || undefined,
    lines: redact([...requests, text].join('\n'))
      .split('\n')
      .filter(Boolean),
  };
}

function refuse(what: string, why: string): RepeatOutcome {
  return { state: 'refused', what, why, lines: [] };
}
