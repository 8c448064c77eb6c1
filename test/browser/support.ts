import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { eventually, wrapper } from '../capture/support.js';

const CHROMIUM = execFileSync('sh', ['-c', 'command -v chromium || true']).toString().trim();

export const browserTest = (name, test) => it.runIf(CHROMIUM)(name, test, 240_000);

/** A sandbox whose browser reaches this machine only. With `hasUser`, `asUser` gives real input to its first tab. */
export function withBrowser({ hasUser = false } = {}) {
  const box = wrapper();
  // Chromium has no sandbox for root, nor in some containers.
  const flags = `--no-sandbox --disable-popup-blocking --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1'`;
  const program = box.write(
    '../browser',
    `#!/bin/sh\necho $$ "$@" >${join(box.cwd, '../arguments')}\nexec ${CHROMIUM} ${flags} ${hasUser ? '--headless --remote-debugging-port=0' : ''} "$@"`,
  );
  chmodSync(program, 0o755);
  Object.assign(box.env, {
    CONSOLE_BROWSER: program,
    XDG_STATE_HOME: join(box.root, 'state'),
    // With a display, the wrapper leaves dialogs to the user.
    DISPLAY: hasUser ? ':none' : '',
    WAYLAND_DISPLAY: '',
  });
  const errors = async () => JSON.parse((await box.cli(['errors', '--json', '--all'])).stdout).errors;
  const shows = async (text) => {
    for (let tries = 3; ; tries--) {
      try {
        return await eventually(async () => expect((await box.allLines()).join('\n')).toMatch(text));
      } catch (error) {
        if (tries === 1) throw error;
      }
    }
  };
  const asUser = async (act) => {
    const profiles = join(box.root, 'state/console-logger/browser');
    const [port] = readFileSync(join(profiles, readdirSync(profiles)[0], 'DevToolsActivePort'), 'utf8').split(
      '\n',
    );
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { timeout: 60_000 });
    try {
      return await act(browser.contexts()[0].pages()[0]);
    } finally {
      // It only disconnects. Connected, it would answer the dialogs of every tab.
      await browser.close();
    }
  };
  return { ...box, errors, shows, asUser };
}

/** Serves these pages, and gives the origin. A page may be a function of the request and the response, which stays open if it writes. */
export async function site(pages) {
  const server = createServer((request, response) => {
    const path = request.url.replace(/\?.*/, '');
    const page = pages[path];
    response.statusCode = page === undefined ? 404 : 200;
    response.setHeader('content-type', path.endsWith('.js') ? 'text/javascript' : 'text/html');
    const body = typeof page === 'function' ? page(request, response) : page;
    if (!response.headersSent) response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
