import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { Connection } from 'puppeteer-core';
import { Connection as PipeConnection } from 'puppeteer-core/internal/cdp/Connection.js';
import { PipeTransport } from 'puppeteer-core/internal/node/PipeTransport.js';
import { findProgram } from '../command/resolve.js';
import { sendSignal } from '../system/signal-tree.js';
import type { BrowserData } from './messages.js';
import { profileOf, snapOf } from './profile.js';

const CLOSE_MS = 5000;
const ANSWER_MS = 60_000;

const NAMES = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (app) => `Applications/${app}.app/Contents/MacOS/${app}`,
);
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const FLAGS = [
  // Pipes, since every local program could use a port.
  '--remote-debugging-pipe',
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
  '--disable-background-networking',
  // Sign-in pages refuse a browser that says that it is automated.
  '--disable-blink-features=AutomationControlled',
  // It keeps the cookies that would end with the browser, and many a login is one.
  '--restore-last-session',
];

export interface Browser {
  connection: Connection;
  headless: boolean;
  /** Gives the last line of its stderr, or else how it ended. */
  exited: Promise<string>;
  close(): Promise<void>;
}

export function findBrowser({ cwd, env }: BrowserData): string {
  const under = (folders: (string | undefined)[], apps: string[]): string[] =>
    apps.flatMap((app) => folders.flatMap((folder) => (folder ? join(folder, app) : [])));
  const known = [
    ...NAMES,
    ...under(['/', homedir()], MAC_APPS),
    ...under([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], WINDOWS_APPS),
  ];
  const named = env.CONSOLE_BROWSER;
  const found = (named ? [named] : known)
    .map((name) => findProgram(name, { cwd, env }))
    .find((it) => it?.executable);
  if (found) return found.path;
  throw new Error(
    named
      ? `CONSOLE_BROWSER is ${JSON.stringify(named)}, which is no program`
      : 'found no Chrome, Chromium or Edge (CONSOLE_BROWSER names one)',
  );
}

export function launch(program: string, root: string, env: NodeJS.ProcessEnv): Browser {
  const headless = process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
  // With no display, nobody could unlock a keyring.
  const mode = headless ? ['--headless', '--password-store=basic'] : [];
  const profile = profileOf(root, env, snapOf(program));
  // The last session's tabs would come back with its cookies, and run the old code from the cache.
  for (const name of ['Sessions', 'Sessions_Encrypted'])
    rmSync(join(profile, 'Default', name), { recursive: true, force: true });
  const child = spawn(program, [...FLAGS, ...mode, `--user-data-dir=${profile}`, 'about:blank'], {
    env,
    // Ctrl-C is for the command. If we are killed, the browser ends with its pipes.
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  let said = '';
  child.stderr!.setEncoding('utf8').on('data', (text: string) => (said = (said + text).slice(-2000)));
  const exited = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(message));
    child.on('exit', (code, signal) =>
      setTimeout(() => resolve(explain(said, signal ?? `exit ${code}`)), 20),
    );
  });
  const transport = new PipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable);
  const connection = new PipeConnection('', transport, 0, ANSWER_MS) as unknown as Connection;
  return {
    connection,
    headless,
    exited,
    async close() {
      // Unlike a signal, this lets it save its cookies.
      connection.send('Browser.close').catch(() => {});
      const force = setTimeout(
        () => sendSignal(process.platform === 'win32' ? child.pid! : -child.pid!, 'SIGKILL'),
        CLOSE_MS,
      );
      await exited;
      clearTimeout(force);
    },
  };
}

function explain(said: string, ending: string): string {
  if (said.includes('as root without')) return 'its sandbox does not work for root, so run as another user';
  return (
    said
      .trim()
      .split('\n')
      .at(-1)!
      .replace(/^\[.*?\] /, '')
      .slice(0, 200) || ending
  );
}
