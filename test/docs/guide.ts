import { spawn } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { eventually } from '../capture/support.js';
import { LOGGER, ROOT, SERVER } from '../support/apps.js';
import { closedPort } from '../support/mongod.js';

// A page's `console` blocks hold shell commands after `$`, and an agent's calls after `>`, each with its reply.
// A `diff` block is an edit. With UPDATE_GUIDES=5 the real replies are written into the page, each after so
// many seconds.

const UPDATE = Number(process.env.UPDATE_GUIDES ?? 0);
const ONLY_READS =
  /^> (get_|inspect_|search_|query_|compare_)|^\$ console-mcp (errors|query|compare|search|calls)/;

/** Leaves out what differs between two runs: times, ids, a process's load, Node's own frames, and whether a repeat had to wait. */
function steady(text) {
  return text
    .replace(/\d\d:\d\d:\d\d(-[\d:]+)?|\b[\d.]+ ?(ms|s)\b/g, 'TIME')
    .replace(/[\d.]+(%| MB)(?= |,)/g, (figure, unit) => (text.includes('\npid ') ? `N${unit}` : figure))
    .replace(/(cursor |log |id |… )[\w.]+/g, '$1N')
    .replace(/^ *\d+ (?=TIME)/gm, '')
    .replace(/(?<= gave .*) · the program restarted/, '')
    .trim();
}

/** Does what a page says in a copy of the example app, and expects the replies that it shows. */
export async function followGuide(page, box) {
  cpSync(join(ROOT, 'examples/shop'), box.cwd, { recursive: true });
  for (const [name, app] of Object.entries({ 'console-logger': LOGGER, 'console-mcp': SERVER }))
    chmodSync(box.write(`../bin/${name}`, `#!/bin/sh\nexec "${process.execPath}" "${app}" "$@"\n`), 0o755);
  const port = await closedPort();
  const env = { ...box.env, PORT: port, PATH: join(box.root, 'bin') + delimiter + box.env.PATH };
  const client = await box.connect();
  const asShown = (text) =>
    text
      .replaceAll(`:${port}`, ':3000')
      .replaceAll(box.cwd, '/tmp/shop')
      .replaceAll(box.logDir, '~/.console-logs');
  let cursor;
  const withCursor = (text) => text.replace(/"c\d+"/, `"${cursor}"`);

  async function ask(step) {
    const [, tool, input = '{}'] = /^> (\S+)(?: (.*))?/.exec(step);
    const reply = await client.text(tool, JSON.parse(withCursor(input)));
    cursor = /cursor (c\d+)/.exec(reply)?.[1] ?? cursor;
    return reply;
  }

  async function run(step) {
    const line = step.slice(2).replace(':3000', `:${port}`);
    const shell = spawn('sh', ['-c', `exec 2>&1; ${line}`], { cwd: box.cwd, env, detached: true });
    let output = '';
    shell.stdout.on('data', (data) => (output += data));
    const ended = new Promise((resolve) => shell.on('close', resolve));
    if (!line.endsWith('# keeps running')) {
      expect([2, 126, 127], `${step}\n${output}`).not.toContain(await ended);
      return output;
    }
    onTestFinished(() => (process.kill(-shell.pid), ended));
    await eventually(() => expect(output).toContain('\n'));
    return output;
  }

  async function take(step, shown) {
    const reply = async () => asShown(await (step.startsWith('>') ? ask(step) : run(step))).trimEnd();
    if (!shown) return (await reply(), step);
    if (UPDATE) return (await sleep(UPDATE * 1000), `${withCursor(step)}\n${await reply()}`);
    const check = async () => expect(steady(await reply()), step).toBe(steady(shown));
    await (ONLY_READS.test(step) ? eventually(check) : check());
    return `${step}\n${shown}`;
  }

  function edit([heading, ...lines]) {
    const path = join(box.cwd, heading.replace('@@ ', ''));
    const side = (sign) => lines.flatMap((line) => (line[0] === sign ? line.slice(1) : [])).join('\n');
    expect(readFileSync(path, 'utf8')).toContain(side('-'));
    writeFileSync(path, readFileSync(path, 'utf8').replace(side('-'), side('+')));
  }

  let text = readFileSync(join(ROOT, page), 'utf8');
  const blocks = [...text.matchAll(/^```(console|diff)\n([^]*?)\n```$/gm)];
  expect(blocks.length).toBeGreaterThan(0);
  for (const [, kind, body] of blocks) {
    if (kind === 'diff') {
      edit(body.split('\n'));
      continue;
    }
    const taken = [];
    for (const [step, ...shown] of body.split(/\n(?=[$>] )/).map((part) => part.split('\n')))
      taken.push(await take(step, shown.join('\n')));
    text = text.replace(body, () => taken.join('\n'));
  }
  if (UPDATE) writeFileSync(join(ROOT, page), text);
}
