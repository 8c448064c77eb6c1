import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { closedPort } from '../support/mongod.js';
import { eventually, shell } from './support.js';

const BUG = 'exports.total = (cart) => cart.items.length;\n';
const FIX = 'exports.total = (cart) => cart.items?.length ?? 0;\n';
const testFile = (how) => `const { test } = require('node:test');
const assert = require('node:assert');
const { total } = require('./cart.js');
test('counts items', () => assert.equal(total({ items: [1] }), 1));
${how}('an empty cart is free', () => assert.equal(total({}), 0));
`;

/** A git project with a failing test, and an agent that runs real commands there and tells the hook as Claude Code does. */
function agent() {
  const box = shell();
  box.write('package.json', '{"name": "shop", "scripts": {"test": "node --test"}}');
  box.write('cart.js', BUG);
  box.write('cart.test.js', testFile('test'));
  chmodSync(
    box.write('../bin/console-logger', `#!/bin/sh\nexec "${process.execPath}" "${LOGGER}" "$@"\n`),
    0o755,
  );
  const env = { ...box.env, PATH: join(box.root, 'bin') + delimiter + box.env.PATH };
  const git = 'git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm start';
  execFileSync('sh', ['-c', git], { cwd: box.cwd });

  async function hook(event, ...flags) {
    const input = JSON.stringify({ session_id: 'one', cwd: box.cwd, ...event });
    const { code, stdout, stderr } = await box.cli(['hook', ...flags], { input });
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(Buffer.byteLength(stdout)).toBeLessThan(600);
    if (stdout === '') return '';
    const { hookSpecificOutput, ...decisions } = JSON.parse(stdout);
    expect([decisions, Object.keys(hookSpecificOutput)]).toEqual([
      {},
      ['hookEventName', 'additionalContext'],
    ]);
    return hookSpecificOutput.additionalContext;
  }
  function eventOf(command) {
    const began = Date.now();
    const { status, stdout } = spawnSync('bash', ['-c', `exec 2>&1; ${command}`], {
      cwd: box.cwd,
      env,
      encoding: 'utf8',
    });
    const event = { tool_name: 'Bash', tool_input: { command }, duration_ms: Date.now() - began };
    return status === 0
      ? { ...event, hook_event_name: 'PostToolUse', tool_response: { stdout, stderr: '' } }
      : {
          ...event,
          hook_event_name: 'PostToolUseFailure',
          error: `Exit code ${status}\n${stdout}`,
          is_interrupt: false,
        };
  }
  return {
    ...box,
    hook,
    eventOf,
    bash: (command) => hook(eventOf(command)),
    edit: (name, text) =>
      hook({
        hook_event_name: 'PostToolUse',
        tool_name: 'Write',
        tool_input: { file_path: box.write(name, text) },
      }),
    prompt: () => hook({ hook_event_name: 'UserPromptSubmit' }),
    runs: async () => (await box.json('ps', '--all')).processes,
    errors: async () => JSON.parse((await box.cli(['errors', '--json'])).stdout).errors,
  };
}

it('records a bare test, knows when it is fixed, and says nothing that the output said', async () => {
  const box = agent();
  expect(await box.bash('CI=1 timeout 60 npm test')).toBe('');
  expect(await box.runs()).toMatchObject([{ name: 'test', command: 'npm test', cwd: box.cwd, exit_code: 1 }]);
  expect(await box.errors()).toMatchObject([{ status: 'new', file: 'cart.js', line: 1 }]);
  expect(await box.prompt()).toBe('');
  expect(await box.edit('cart.js', FIX)).toBe('');
  expect(await box.bash('npm test')).toBe('');
  expect(await box.errors()).toMatchObject([{ status: 'not_seen', checked: true }]);
  expect(await box.prompt()).toBe('');
});

it('says once that an error was seen before, with the fix', async () => {
  const box = agent();
  await box.log(['unit', 'npm', 'test']);
  const [{ fingerprint }] = await box.errors();
  const note = { title: 'Guard the cart', description: `A new cart has no items. ${'More. '.repeat(200)}` };
  await (await box.connect()).text('create_session_summary', { ...note, errors: [fingerprint] });
  expect(await box.bash('npm test')).toMatch(
    /Seen before, in summary 1:\n\| Guard the cart: A new cart has no items/,
  );
  expect(await box.bash('npm test')).toBe('');
});

it('says that a failure was there before the first edit, unless something unknown may have edited', async () => {
  const box = agent();
  await box.bash('npm test');
  await box.bash("sed -i 's/cart) =>/cart)  =>/' cart.js");
  expect(await box.bash('npm test')).toMatch(/^This failed before your first edit too.*\n\| .*cart.js:1/);

  const other = agent();
  await other.bash(`node -e "fs.appendFileSync('cart.js', '// broken by this')"`);
  await other.bash('npm test');
  await other.edit('notes.md', 'later');
  expect(await other.bash('npm test')).toBe('');
});

it.each([
  ['skipped', testFile('test.skip'), /skipped/],
  ['deleted', testFile('//').replace(/\/\/\(.*/, ''), /did not run/],
])('says that the tests pass because the failing one was %s', async (_, source, reason) => {
  const box = agent();
  await box.bash('npm test');
  await box.edit('cart.test.js', source);
  expect(await box.bash('npm test')).toMatch(reason);
});

it('says that a failure is flaky', async () => {
  const box = agent();
  box.write('cart.js', `${FIX}if (require('node:fs').existsSync('../unlucky')) ${BUG}`);
  await box.bash('npm test');
  box.write('../unlucky', '');
  expect(await box.bash('npm test')).toMatch(/^This failure is flaky: it failed in 1 of 2 runs/);
});

it('calls nothing flaky that the agent has mended out of the sight of git', async () => {
  const box = agent();
  box.write('cart.js', `${BUG}if (require('node:fs').existsSync('../settings')) ${FIX}`);
  await box.bash('npm test');
  await box.bash('touch ../settings');
  expect(await box.bash('npm test')).toBe('');
});

it.each([
  ['KIND=bad node job.js', 'KIND=good node job.js'],
  ['node job.js < bad.txt', 'node job.js < good.txt'],
])('takes no proof about %s from %s', async (bad, good) => {
  const box = agent();
  const job = "if ((process.env.KIND ?? require('node:fs').readFileSync(0, 'utf8')) === 'bad') null.total;\n";
  for (const [name, text] of Object.entries({ 'job.js': job, 'bad.txt': 'bad', 'good.txt': 'good' }))
    box.write(name, text);
  await box.bash(bad);
  await box.edit('job.js', `${job}// no fix\n`);
  await box.bash(good);
  expect(await box.errors()).toMatchObject([{ status: 'new', checked: false }]);
});

it('finds no error in tests that pass through a pipe, whatever the duration', async () => {
  const box = agent();
  box.write('cart.js', FIX);
  await box.hook({ ...box.eventOf('npm test 2>&1 | tail -8'), duration_ms: 1e18 });
  expect([await box.errors(), await box.runs()]).toMatchObject([[], [{ name: 'test' }]]);
});

it('gives the cause that the client has cut away', async () => {
  const box = agent();
  const chatter = "for (let n = 0; n < 3000; n++) console.log('step', n, 'of the nightly job');";
  const job = box.write(
    'job.js',
    `${chatter} try { null.total } catch (error) { console.log(error) } ${chatter}`,
  );
  const output = execFileSync(process.execPath, [job], { encoding: 'utf8' });
  const event = box.eventOf('node job.js');
  event.tool_response = {
    stdout: output.slice(0, 30_000),
    persistedOutputPath: box.write('../all.txt', output),
  };
  expect(await box.hook(event)).toMatch(
    /is cut.*\n\| TypeError: Cannot read properties of null.* at job.js:1/,
  );
});

it("takes neither a pipe's exit code nor its silence for a fix", async () => {
  const box = agent();
  await box.bash('npm test');
  await box.edit('cart.js', `// no fix\n${BUG}`);
  await box.bash('npm test 2>&1 | head -3');
  expect((await box.runs())[0]).toMatchObject({ command: 'npm test', cut: true, exit_code: null });
  expect(await box.errors()).toContainEqual(
    expect.objectContaining({ file: 'cart.js', status: 'new', checked: false }),
  );
});

it('stores no other command, no secret, and nothing twice', async () => {
  const box = agent();
  box.write('.env', 'API_KEY=file-Zq81mmX0pw\n');
  for (const command of ['cat .env', 'npm test; cat .env', 'env']) await box.bash(command);
  await box.hook(box.eventOf('npm test'), '--no-commands');
  expect(existsSync(join(box.logDir, 'console_logs.db'))).toBe(false);

  await box.bash('console-logger unit npm test');
  box.write('package.json', '{"name": "shop", "scripts": {"check": "console-logger inner node --test"}}');
  await box.bash('npm run -s check');
  box.write('job.js', "console.log('got', process.env.MY_TOKEN, 'and file-Zq81mmX0pw')");
  const event = {
    ...box.eventOf('V=line-Jt55kkB2qe; MY_TOKEN=$V node job.js --password=arg-Hh7c9Wd1'),
    tool_use_id: 'call/1',
  };
  await Promise.all([box.hook(event), box.hook(event)]);
  expect((await box.runs()).map(({ name }) => name)).toEqual(['job', 'inner', 'unit']);
  expect(await box.run('tail', 'job', '--raw')).toBe('got [REDACTED] and [REDACTED]\n');
  for (const file of readdirSync(box.logDir).filter((name) => name.includes('.db')))
    expect(readFileSync(join(box.logDir, file), 'latin1')).not.toMatch(/Zq81|Jt55|Hh7c/);
});

it('tells what a request and an edit from the shell did to a recorded server', async () => {
  const box = agent();
  const port = await closedPort();
  box.write(
    'server.js',
    `const { total } = require('./cart.js');
require('node:http').createServer((_, response) => {
  try { response.end(String(total({}))); } catch (error) { console.error(error); response.writeHead(500).end(); }
}).listen(${port}, '127.0.0.1', () => console.log('listening'));`,
  );
  const { output } = box.start(LOGGER, ['api', process.execPath, '--watch', 'server.js']);
  await eventually(async () => expect(await box.run('tail', 'api')).toContain('listening'));
  await box.prompt();
  const request = box.eventOf(`node -e "fetch('http://127.0.0.1:${port}')"`);
  await eventually(async () => expect(await box.errors()).toHaveLength(1));
  expect(await box.hook(box.eventOf('ls'))).toBe('');
  // On a busy machine the hook runs out of time, and leaves its news for the next.
  const tells = (event, news) =>
    eventually(async () =>
      expect(await box.hook({ ...event, duration_ms: event.duration_ms + Date.now() - event.at })).toMatch(
        news,
      ),
    );
  await tells(
    { ...request, at: Date.parse((await box.errors())[0].last_seen) },
    /^`api` has just logged:\n\| TypeError.* at cart.js:1/,
  );

  const edit = { at: Date.now(), ...box.eventOf("echo 'null.total;' >> cart.js") };
  await eventually(() => expect(output.stdout + output.stderr).toContain("reading 'total'"));
  await tells(edit, /^Your edit broke `api`:\n\| TypeError.* at cart.js:2/);
});

it('says once how to record a server that is started bare', async () => {
  const box = agent();
  const started = {
    hook_event_name: 'PostToolUse',
    tool_name: 'Bash',
    tool_input: { command: 'npm run dev', run_in_background: true },
    tool_response: { stdout: '', backgroundTaskId: 'b1' },
  };
  expect(await box.hook(started)).toMatch(/not recorded.*\nconsole-logger -- npm run dev$/);
  expect(await box.hook(started)).toBe('');
  expect(await box.hook({ ...started, session_id: 'two' })).toContain('console-logger');
});
