import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { findRoot } from '@console-mcp/storage';
import { findBrowser, launch, type Browser } from './launch.js';
import type { BrowserData, FromBrowser, ToBrowser } from './messages.js';
import { Observer } from './observer.js';
import { watchTargets } from './targets.js';

// The entry of the browser's thread.

const POLL_MS = 100;

const data = workerData as BrowserData;
const tell = (message: FromBrowser): void => parentPort!.postMessage(message);
const root = findRoot(data.cwd);
const observer = new Observer(root, data.cwd, (reports) => tell({ type: 'reports', reports }));
let browser: Browser | undefined;
let closing = false;

let offer: (url: string) => void;
const address = new Promise<string>((resolve) => (offer = resolve));

parentPort!.on('message', (message: ToBrowser) => {
  if (message.type === 'address') {
    observer.origins.add(new URL(message.url).origin);
    offer(message.url);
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
  const url = await address;
  while (data.waitsForServer && !(await answers(new URL(url)))) await delay(POLL_MS);
  if (closing) return;
  const started = (browser = launch(program, root, data.env));
  let isOpen = false;
  watchTargets(started, observer, url).then(
    () => (isOpen = true),
    () => started.close(),
  );
  const lastWords = await started.exited;
  await observer.outbox.flush();
  if (closing) return;
  if (!isOpen) throw new Error(`${program} did not start: ${lastWords}`);
  tell({ type: 'ended', reason: 'the browser was closed' });
}

function answers({ hostname, port, protocol }: URL): Promise<boolean> {
  // Browsers resolve every name under localhost themselves.
  const host = hostname.endsWith('.localhost') ? 'localhost' : hostname.replace(/^\[|\]$/g, '');
  return new Promise((resolve) => {
    const socket = connect({ host, port: Number(port) || (protocol === 'https:' ? 443 : 80) });
    socket.on('connect', () => resolve(Boolean(socket.destroy()))).on('error', () => resolve(false));
  });
}

run().catch(({ message }: Error) => tell({ type: 'ended', reason: message, failed: true }));
