import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { findRoot } from '@console-mcp/storage';
import { portOf } from './addresses.js';
import { AppOrigins } from './app-origins.js';
import { findBrowser, launch, type Browser } from './launch.js';
import type { BrowserData, FromBrowser, ToBrowser } from './messages.js';
import { Observer } from './observer.js';
import { Orders } from './orders.js';
import { watchTargets, type Tabs } from './targets.js';

// The entry of the browser's thread.

const POLL_MS = 100;

const data = workerData as BrowserData;
const tell = (message: FromBrowser): void => parentPort!.postMessage(message);
const root = findRoot(data.cwd);
const observer = new Observer(root, data.cwd, (reports) => tell({ type: 'reports', reports }));
const app = new AppOrigins();
const orders = new Orders(observer, app, async () => {
  const isUp = app.address && !wanted && (!data.waitsForServer || (await answers(new URL(app.address))));
  return isUp ? tabs : undefined;
});
let browser: Browser | undefined;
let tabs: Tabs | undefined;
let closing = false;

/** The first address of the latest run, until it has been opened. */
let wanted: string | undefined;
let onWanted = (): void => {};

parentPort!.on('message', (message: ToBrowser) => {
  if (message.type === 'address') {
    observer.origins.add(new URL(message.url).origin);
    if (!app.address) wanted = message.url;
    app.add(message.url);
    onWanted();
  } else if (message.type === 'run') {
    app.beginRun();
  } else if (message.type === 'order') {
    void orders.take(message.order).then((outcome) => tell({ type: 'outcome', id: message.id, outcome }));
  } else if (message.type === 'flush') {
    void observer.outbox.flush().then(() => tell({ type: 'flushed' }));
  } else {
    closing = true;
    const unopened =
      observer.origins.size === 0
        ? 'no browser was opened, as the command printed no local address. Use --browser=URL'
        : undefined;
    void Promise.resolve(browser?.close()).then(() => tell({ type: 'ended', reason: unopened }));
  }
});

async function run(): Promise<void> {
  const program = findBrowser(data);
  const url = await nextAddress();
  if (closing) return;
  const started = (browser = launch(program, root, data.env));
  watchTargets(started, observer, url).then(
    async (watched) => {
      for (tabs = watched; ;) watched.loadAgain(await nextAddress());
    },
    () => started.close(),
  );
  const lastLine = await started.exited;
  await observer.outbox.flush();
  if (closing) return;
  if (!tabs) throw new Error(`${program} did not start: ${lastLine}`);
  tell({ type: 'ended', reason: 'the browser was closed' });
}

async function nextAddress(): Promise<string> {
  for (;;) {
    const url = wanted;
    if (url === undefined) await new Promise<void>((resolve) => (onWanted = resolve));
    else if (data.waitsForServer && !(await answers(new URL(url)))) await delay(POLL_MS);
    else if (url === wanted) {
      wanted = undefined;
      return url;
    }
  }
}

function answers(url: URL): Promise<boolean> {
  const { hostname } = url;
  // Browsers resolve every name under localhost themselves.
  const host = hostname.endsWith('.localhost') ? 'localhost' : hostname.replace(/^\[|\]$/g, '');
  return new Promise((resolve) => {
    const socket = connect({ host, port: portOf(url) });
    socket.on('connect', () => resolve(Boolean(socket.destroy()))).on('error', () => resolve(false));
  });
}

run().catch(({ message }: Error) => tell({ type: 'ended', reason: message, failed: true }));
