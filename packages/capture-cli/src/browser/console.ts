import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession, Protocol } from 'puppeteer-core';
import type { Observer } from './observer.js';
import { privateStep, privateString } from './private-text.js';
import { framesOf } from './stacks.js';
import { BINDING, type FromPage } from './steps.js';
import type { Tab } from './tab.js';
import { joinArguments, Values } from './values.js';

const LEVELS: Record<string, 'debug' | 'warn' | 'error' | undefined> = {
  debug: 'debug',
  verbose: 'debug',
  warning: 'warn',
  error: 'error',
  assert: 'error',
};
const SILENT = ['endGroup', 'clear', 'profile', 'profileEnd'];
const HAS_FRAME = /\n\s+at /;
/** A promise that is rejected before it is awaited, as `await a; await b` allows, gets its handler late. */
const HANDLER_MS = 1500;

/** Records the console, the uncaught errors and the user's steps of one tab, frame or worker. */
export function watchConsole(
  session: CDPSession,
  observer: Observer,
  targetIsOwn: () => boolean,
  tab: Tab | undefined,
): void {
  const origins = new Map<number, string>();
  // A blank or sandboxed frame has no origin, and is its page's.
  const isOwn = (context: number | undefined): boolean => {
    const origin = origins.get(context!) ?? '';
    return /^\w[\w-]*:\/\/./.test(origin) ? observer.isOwn(origin) : targetIsOwn();
  };
  const values = new Values(session);
  const show = (value: Protocol.Runtime.RemoteObject): Promise<string> =>
    values.show(value).then((text) => privateString(text, observer.typed));
  session.on(
    'Runtime.executionContextCreated',
    ({ context }) => void origins.set(context.id, context.origin),
  );
  session.on('Runtime.executionContextsCleared', () => origins.clear());

  session.on('Runtime.consoleAPICalled', ({ type, args, executionContextId, stackTrace }) => {
    if (!isOwn(executionContextId) || SILENT.includes(type)) return;
    const hasFormat = args[0]?.type === 'string';
    const level = LEVELS[type] ?? 'info';
    const text = Promise.all(args.map(show)).then((texts) => {
      const message = (type === 'assert' ? 'Assertion failed: ' : '') + joinArguments(texts, hasFormat);
      return (level === 'error' || type === 'trace') && !HAS_FRAME.test(message)
        ? message.trimEnd() + framesOf(stackTrace)
        : message;
    });
    observer.tell(level, text, tab);
  });

  /** The rejections that may yet be handled. */
  const unhandled = new Set<number>();
  session.on('Runtime.exceptionRevoked', ({ exceptionId }) => void unhandled.delete(exceptionId));
  session.on('Runtime.exceptionThrown', ({ exceptionDetails: details }) => {
    if (!isOwn(details.executionContextId)) return;
    const { exception, exceptionId, stackTrace, url, lineNumber, columnNumber } = details;
    const frames =
      framesOf(stackTrace) || (url ? `\n    at ${url}:${lineNumber + 1}:${columnNumber + 1}` : '');
    const isRejection = details.text.includes('(in promise)');
    const opening = isRejection ? 'Uncaught (in promise)' : 'Uncaught';
    const thrown = exception
      ? show(exception).then((text) => `${opening} ${text}`)
      : Promise.resolve(details.text);
    const shown = thrown.then((text) => (HAS_FRAME.test(text) ? text : text.trimEnd() + frames));
    if (!isRejection) return observer.tell('error', shown, tab);
    unhandled.add(exceptionId);
    observer.tell(
      'error',
      delay(HANDLER_MS).then(() => (unhandled.delete(exceptionId) ? shown : undefined)),
      tab,
    );
  });

  // The browser's own complaints, such as a blocked script. Failed requests and workers have listeners of their own.
  session.on('Log.entryAdded', ({ entry: { source, level, text, url, networkRequestId } }) => {
    if (
      source === 'worker' ||
      networkRequestId ||
      level === 'verbose' ||
      text.startsWith('Failed to load resource')
    )
      return;
    if (
      text.includes('has been blocked by CORS policy') ||
      !targetIsOwn() ||
      (url?.startsWith('http') && !observer.isOwn(url))
    )
      return;
    // A dev server's socket fails at every restart.
    observer.tell(source === 'network' ? 'warn' : (LEVELS[level] ?? 'info'), text, tab);
  });

  session.on('Runtime.bindingCalled', ({ name, payload, executionContextId }) => {
    if (name !== BINDING) return;
    const message = JSON.parse(payload) as FromPage;
    if (!isOwn(executionContextId)) {
      if ('click' in message || 'skipped' in message) tab?.take({ skipped: 'a frame of another origin' });
    } else if ('typed' in message) observer.typed.add(message.typed, message.isPassword);
    else if (!('step' in message)) tab?.take(message);
    else
      observer.outbox.add({
        kind: 'step',
        text: privateStep(message.step, observer.typed),
        time: Date.now(),
      });
  });
}
