import type { CDPSession, Connection, Protocol } from 'puppeteer-core';
import { watchConsole } from './console.js';
import type { Browser } from './launch.js';
import { Network } from './network.js';
import type { Observer } from './observer.js';
import { privateAddress } from './private-text.js';
import { BINDING, PAGE_SCRIPT, WORLD } from './steps.js';
import { Tab } from './tab.js';
import { pathOf } from './trails.js';

/** A new target waits until we listen, so that its first error is not missed. */
const AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
const WATCHED = ['page', 'iframe', 'worker', 'shared_worker', 'service_worker'];

export interface Tabs {
  connection: Connection;
  /** The oldest first. */
  all(): Tab[];
  /** Opens a blank one in the background. */
  open(): Promise<Tab>;
  /** Takes the address of a restarted server. */
  loadAgain(address: string): void;
}

/** Records every tab, frame and worker of a browser from now on, and opens an address. */
export async function watchTargets(browser: Browser, observer: Observer, url: string): Promise<Tabs> {
  const { connection } = browser;
  const network = new Network(observer);
  /** By session. */
  const watched = new Map<string, Protocol.Target.TargetInfo>();
  /** By target. A tab is ready once we listen to it. */
  const tabs = new Map<string, { tab: Tab; ready: Promise<unknown> }>();
  let takeTab: (session: Promise<CDPSession>) => void;
  const firstTab = new Promise<CDPSession>((resolve) => (takeTab = resolve));

  const onAttached = (
    { sessionId, targetInfo: target }: Protocol.Target.AttachedToTargetEvent,
    parent?: Tab,
  ): void => {
    const session = connection.session(sessionId);
    if (!session) return;
    // A service worker is offered by the browser and by each of its pages.
    const isNew =
      WATCHED.includes(target.type) &&
      ![...watched.values()].some(({ targetId }) => targetId === target.targetId);
    if (isNew) watched.set(sessionId, target);
    const isTab = isNew && target.type === 'page';
    // A shared worker or a service worker belongs to no one tab.
    const owner = target.type.endsWith('_worker') ? undefined : parent;
    const opener = tabs.get(target.openerId ?? '')?.tab;
    const tab = isTab ? new Tab(target.targetId, session, opener, (it) => observer.isOwn(it)) : owner;
    if (isTab) tab!.driver = opener?.driver;
    tab?.driver?.watch(session);
    session
      .on('Target.attachedToTarget', (event) => onAttached(event, tab))
      .on('Target.detachedFromTarget', onDetached);
    const commands = isNew
      ? watchTarget(session, target, { observer, network, tab, headless: browser.headless })
      : [];
    const ready = Promise.allSettled([...commands, session.send('Runtime.runIfWaitingForDebugger')]);
    if (isTab) tabs.set(target.targetId, { tab: tab!, ready });
    if (target.type === 'page' && target.url === 'about:blank') takeTab(ready.then(() => session));
  };
  const onDetached = ({ sessionId }: Protocol.Target.DetachedFromTargetEvent): void => {
    const wasTab = tabs.delete(watched.get(sessionId)?.targetId ?? '');
    watched.delete(sessionId);
    // On macOS a browser outlives its last window.
    if (wasTab && tabs.size === 0) void browser.close();
  };
  connection.on('Target.attachedToTarget', onAttached as (event: unknown) => void);
  connection.on('Target.detachedFromTarget', onDetached as (event: unknown) => void);
  await connection.send('Target.setAutoAttach', AUTO_ATTACH);
  const tab = await firstTab;
  await tab.send('Network.clearBrowserCache');
  tab.send('Page.navigate', { url }).catch(() => {});
  const all = (): Tab[] => [...tabs.values()].map(({ tab }) => tab);
  return {
    connection,
    all,
    async open() {
      const { targetId } = await connection.send('Target.createTarget', {
        url: 'about:blank',
        background: true,
      });
      const opened = tabs.get(targetId)!;
      await opened.ready;
      return opened.tab;
    },
    loadAgain(address) {
      const [oldest] = all();
      if (oldest) loadAgain(oldest.session, observer, address).catch(() => {});
    },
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
  {
    observer,
    network,
    tab,
    headless,
  }: { observer: Observer; network: Network; tab: Tab | undefined; headless: boolean },
): Promise<unknown>[] {
  let url = firstUrl;
  const isOwn = (): boolean => observer.isOwn(url);
  const address = (): string => privateAddress(url, observer.typed);
  watchConsole(session, observer, isOwn, tab);
  network.watch(session, targetId, isOwn, tab);
  session.on('Debugger.scriptParsed', (script) => observer.stacks.noteScript(script));
  session.on('Inspector.targetCrashed', () => {
    if (isOwn() && !type.endsWith('worker')) observer.tell('error', `The page crashed: ${address()}`, tab);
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
    observer.beginRebuild(`navigate ${address()}`, pathOf(address()));
    observer.await(targetId);
    const failure = network.takeFailedPage(frame.loaderId);
    if (failure) observer.tell('error', failure, tab);
  });
  session.on('Page.loadEventFired', () => observer.arrived(targetId));
  session.on('Page.navigatedWithinDocument', (event) => {
    if (event.frameId !== targetId || event.url === url) return;
    url = event.url;
    if (type === 'page' && isOwn()) observer.say('info', `navigate ${address()}`);
  });
  session.on('Page.javascriptDialogOpening', ({ type: kind, message }) => {
    if (!headless && !tab?.driver) return;
    const accept = kind === 'beforeunload' || tab?.driver?.accepts({ type: kind, message }) === true;
    if (isOwn()) observer.say('info', `${kind} ${accept ? 'accepted' : 'dismissed'}: ${message}`);
    session.send('Page.handleJavaScriptDialog', { accept }).catch(() => {});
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
