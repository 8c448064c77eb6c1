import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { LOGGER, SERVER } from '../support/apps.js';

const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .map((dir) => join(dir, 'chromium'))
  .find((path) => existsSync(path));

export const PATIENTLY = { timeout: 30_000 };

export const browserTest = (name, test) => it.runIf(CHROMIUM)(name, test, 240_000);

/** Starts `console-mcp ui` in a sandbox. */
export async function serve(box, args = ['--port', '0']) {
  const server = box.start(SERVER, ['ui', ...args]);
  await expect.poll(() => server.output.stdout, PATIENTLY).toContain('\n');
  const url = new URL(server.output.stdout.trim());
  const token = url.searchParams.get('token');
  async function get(route) {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(new URL(`/api/v1/${route}`, url), { headers });
    return { status: response.status, body: await response.json() };
  }
  return { ...server, url, token, get };
}

/** A wrapped process that prints what it is told to. */
export function speaker(box, name) {
  const { child, done } = box.start(LOGGER, [
    name,
    process.execPath,
    '-e',
    'process.stdin.pipe(process.stdout)',
  ]);
  child.stdout.removeAllListeners('data').resume();
  return { child, done, say: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join('')) };
}

/** Records a run that prints these lines. */
export function record(box, name, lines) {
  return box.log([name, '-'], { input: `${lines.join('\n')}\n`, stdio: ['pipe', 'ignore', 'pipe'] });
}

let browser;
afterAll(async () => (await browser)?.close());

/** Opens the page. The test fails on a script error, a breach of the CSP, or a request to anywhere else. */
export async function open(server, query = '', options = {}) {
  browser ??= chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  });
  const context = await (await browser).newContext({ viewport: { width: 1200, height: 700 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENTLY.timeout);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== 'data:' && origin !== server.url.origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${server.url}${query}`);
  return page;
}

/** The text of the log lines that lie wholly in view. */
export function linesInView(page) {
  return page.evaluate(() => {
    const frame = document.querySelector('.lines')?.getBoundingClientRect();
    return [...document.querySelectorAll('.line .message')]
      .filter((line) => {
        const { top, bottom } = line.getBoundingClientRect();
        return top >= frame.top - 1 && bottom <= frame.bottom + 1;
      })
      .map((line) => line.textContent);
  });
}

export const inView = (page) => expect.poll(() => linesInView(page), PATIENTLY);

export const numbered = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => `line ${from + index}`);
