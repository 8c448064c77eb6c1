import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Exit } from '@console-mcp/core';
import type { CaptureHost } from '../options.js';
import { nextStopSignal } from '../signals.js';
import { isInForeground } from '../system/job.js';
import type { RestartRequests } from './requests.js';

const FOREGROUND_POLL_MS = 200;

/** Waits, after the command has ended, for a request or for Enter. Gives the signal that came instead, if one did. */
export async function stay(
  name: string,
  exit: Exit,
  host: CaptureHost,
  requests: RestartRequests,
): Promise<string | null> {
  const how = exit.signal ?? `exit ${exit.code}`;
  host.warn(
    `${name} has ended (${how}). Staying: Enter or "console-mcp restart" runs it again, Ctrl-C quits`,
  );
  let settle: (signal: null) => void;
  const settled = new Promise<null>((resolve) => (settle = resolve));
  // What a pipe holds besides an empty line was the command's input.
  const onKeys = (keys: Buffer): void => void ((isatty(0) || /^\r?\n$/.test(String(keys))) && settle(null));
  // A job in the background that reads its terminal is stopped.
  const listen = (): void => {
    const canRead = isatty(0) ? process.platform === 'win32' || isInForeground() : !fstatSync(0).isFile();
    if (canRead) process.stdin.resume();
    else process.stdin.pause();
  };
  const stop = nextStopSignal(host.ignoredSignals);
  requests.onRequest = () => settle(null);
  process.stdin.on('data', onKeys).on('error', onError);
  listen();
  const poll = setInterval(listen, FOREGROUND_POLL_MS);
  try {
    return await Promise.race([settled, stop.signal]);
  } finally {
    clearInterval(poll);
    process.stdin.off('data', onKeys).off('error', onError).pause();
    stop.close();
  }
}

/** A terminal that has hung up gives errors, and SIGHUP tells of it. */
function onError(): void {}
