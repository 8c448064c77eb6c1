import type { CDPSession, Protocol } from 'puppeteer-core';
import { watchConsole } from './console.js';
import type { Browser } from './launch.js';
import { Network } from './network.js';
import type { Observer } from './observer.js';
import { privateAddress } from './private-text.js';
import { BINDING, PAGE_SCRIPT, WORLD } from './steps.js';

/** A new target waits until we listen, so that its first error is not missed. */
const AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
const WATCHED = ['page', 'iframe', 'worker', 'shared_worker', 'service_worker'];

/**
 * Records every tab, frame and worker of a browser from now on, and opens an address.
 * The result is for the address of a restarted server.
 */
export async function watchTargets(
  browser: Browser,
  observer: Observer,
  url: string,
): Promise<(url: string) => void> {
  const { connection } = browser;
  const network = new Network(observer);
  /** By session. */
  const watched = new Map<string, Protocol.Target.TargetInfo>();
  let takeTab: (session: Promise<CDPSession>) => void;
  const firstTab = new Promise<CDPSession>((resolve) => (takeTab = resolve));

  const onAttached = ({ sessionId, targetInfo: target }: Protocol.Target.AttachedToTargetEvent): void => {
    const session = connection.session(sessionId);
    if (!session) return;
    // A service worker is offered by the browser and by each of its pages.
    const isNew =
      WATCHED.includes(target.type) &&
      ![...watched.values()].some(({ targetId }) => targetId === target.targetId);
    if (isNew) watched.set(sessionId, target);
    session.on('Target.attachedToTarget', onAttached).on('Target.detachedFromTarget', onDetached);
    const commands = isNew
      ? watchTarget(session, target, { observer, network, headless: browser.headless })
      : [];
    const ready = Promise.allSettled([...commands, session.send('Runtime.runIfWaitingForDebugger')]);
    if (target.type === 'page' && target.url === 'about:blank') takeTab(ready.then(() => session));
  };
  const onDetached = ({ sessionId }: Protocol.Target.DetachedFromTargetEvent): void => {
    const wasTab = watched.get(sessionId)?.type === 'page';
    watched.delete(sessionId);
    // On macOS a browser outlives its last window.
    if (wasTab && ![...watched.values()].some(({ type }) => type === 'page')) void browser.close();
  };
  connection.on('Target.attachedToTarget', onAttached as (event: unknown) => void);
  connection.on('Target.detachedFromTarget', onDetached as (event: unknown) => void);
  await connection.send('Target.setAutoAttach', AUTO_ATTACH);
  const tab = await firstTab;
  await tab.send('Network.clearBrowserCache');
  tab.send('Page.navigate', { url }).catch(() => {});
  return (address) => {
    const [sessionId] = [...watched].find(([, { type }]) => type === 'page') ?? [];
    const oldest = sessionId && connection.session(sessionId);
    if (oldest) loadAgain(oldest, observer, address).catch(() => {});
  };
}

/** A tab keeps its place in the app, and one that has left the app is left alone. */
async function loadAgain(tab: CDPSession, observer: Observer, address: string): Promise<void> {
  const { entries, currentIndex } = await tab.send('Page.getNavigationHistory');
  const { url } = entries[currentIndex]!;
  if (!observer.isOwn(url)) return;
  // A script from the cache would be the one from before the edit.
  await tab.send('Network.clearBrowserCache');
  if (new URL(url).origin !== new URL(address).origin) await tab.send('Page.navigate', { url: address });
  // A reload would send a form again, but going to a fragment loads nothing.
  else await (url.includes('#') ? tab.send('Page.reload') : tab.send('Page.navigate', { url }));
}

function watchTarget(
  session: CDPSession,
  { targetId, type, url: firstUrl }: Protocol.Target.TargetInfo,
  { observer, network, headless }: { observer: Observer; network: Network; headless: boolean },
): Promise<unknown>[] {
  let url = firstUrl;
  const isOwn = (): boolean => observer.isOwn(url);
  const address = (): string => privateAddress(url, observer.typed);
  watchConsole(session, observer, isOwn);
  network.watch(session, targetId, isOwn);
  session.on('Debugger.scriptParsed', (script) => observer.stacks.noteScript(script));
  session.on('Inspector.targetCrashed', () => {
    if (isOwn() && !type.endsWith('worker')) observer.tell('error', `The page crashed: ${address()}`);
  });
  const commands = [
    session.send('Runtime.enable'),
    session.send('Log.enable'),
    session.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
    // Only for the addresses of source maps. A `debugger` statement must not stop the page.
    session.send('Debugger.enable', { maxScriptsCacheSize: 0 }),
    session.send('Debugger.setBreakpointsActive', { active: false }),
    session.send('Target.setAutoAttach', AUTO_ATTACH),
  ];
  if (type.endsWith('worker')) return commands;

  session.on('Page.frameNavigated', ({ frame }) => {
    if (frame.id !== targetId) return;
    url = frame.url + (frame.urlFragment ?? '');
    if (type !== 'page' || !isOwn()) return;
    observer.beginRebuild(`navigate ${address()}`, address().replace(/^\w+:\/\/[^/]+/, ''));
    observer.await(targetId);
    const failure = network.takeFailedPage(frame.loaderId);
    if (failure) observer.tell('error', failure);
  });
  session.on('Page.loadEventFired', () => observer.arrived(targetId));
  session.on('Page.navigatedWithinDocument', (event) => {
    if (event.frameId !== targetId || event.url === url) return;
    url = event.url;
    if (type === 'page' && isOwn()) observer.say('info', `navigate ${address()}`);
  });
  session.on('Page.javascriptDialogOpening', ({ type: kind, message }) => {
    if (!headless) return;
    if (isOwn()) observer.say('info', `${kind} dismissed: ${message}`);
    session.send('Page.handleJavaScriptDialog', { accept: kind === 'beforeunload' }).catch(() => {});
  });
  return [
    ...commands,
    session.send('Page.enable'),
    session.send('Inspector.enable'),
    session.send('Runtime.addBinding', { name: BINDING, executionContextName: WORLD }),
    session.send('Page.addScriptToEvaluateOnNewDocument', {
      source: PAGE_SCRIPT,
      worldName: WORLD,
      runImmediately: true,
    }),
  ];
}
