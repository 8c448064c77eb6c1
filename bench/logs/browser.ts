import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOGGER } from '../../scripts/client.js';
import { report } from '../report.js';
import type { Workshop } from './workshop.js';

const ROUNDS = 5;
const SETTLE_MS = 2000;

/** What `--browser` adds to a wrapper, beside the same wrapper without it and a Chromium by itself. */
export async function browser(shop: Workshop): Promise<void> {
  if (spawnSync('chromium', ['--version']).error) return;
  const server = createServer((_, response) => response.end('<p>shop')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const chromium = shop.path('chromium');
  const flags = `${process.getuid?.() === 0 ? '--no-sandbox' : ''} --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'`;
  writeFileSync(chromium, `#!/bin/sh\nexec chromium ${flags} "$@"`, { mode: 0o755 });

  const watch = async ([program, ...args]: string[], opensPage: boolean) => {
    const places = { CONSOLE_LOG_DIR: shop.emptyStore(), XDG_STATE_HOME: shop.path('state') };
    const env = { ...process.env, ...places, CONSOLE_BROWSER: chromium, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const began = performance.now();
    const child = spawn(program!, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    let firstByte = NaN;
    child.stdout.once('data', () => (firstByte = performance.now() - began));
    await (opensPage ? once(server, 'request') : once(child.stdout, 'data'));
    const page = performance.now() - began;
    await sleep(SETTLE_MS);
    const [own, all] = [[child.pid!], treeOf(child.pid!)].map(memoryMb) as [number, number];
    child.kill();
    await once(child, 'exit');
    return { firstByte, page, own, all };
  };
  const command = ['web', `echo ${url}; cat`];
  const samples: Record<'ours' | 'without' | 'alone', Awaited<ReturnType<typeof watch>>>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    samples.push({
      ours: await watch([...LOGGER, '--browser', ...command], true),
      without: await watch([...LOGGER, ...command], false),
      alone: await watch(
        [chromium, '--headless', `--user-data-dir=${shop.path('profile')}`, '--remote-debugging-port=0', url],
        true,
      ),
    });
  }
  server.close();

  for (const [measure, field, unit, peer, name] of [
    ["With `--browser`: the child's first byte", 'firstByte', 'ms', 'without', 'without it'],
    ['Until the page is asked for', 'page', 'ms', 'alone', 'Chromium alone'],
    ["The wrapper's memory", 'own', 'MB', 'without', 'without it'],
    ['Memory with the browser', 'all', 'MB', 'alone', 'Chromium alone'],
  ] as const) {
    const median = (who: 'ours' | typeof peer): number =>
      samples.map((it) => it[who][field]).sort((a, b) => a - b)[ROUNDS >> 1]!;
    report({ measure, unit, ours: median('ours'), peer: [name, median(peer)] });
  }
}

function treeOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => read(`${pid}/task/${task}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap((child) => treeOf(Number(child)))];
}

/** A page that processes share counts once. */
function memoryMb(pids: number[]): number {
  return pids.reduce(
    (sum, pid) => sum + (Number(/^Pss:\s+(\d+)/m.exec(read(`${pid}/smaps_rollup`))?.[1] ?? 0) * 1024) / 1e6,
    0,
  );
}

function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    // It has ended meanwhile.
    return '';
  }
}
