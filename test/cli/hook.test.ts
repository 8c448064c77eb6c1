import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LOGGER, ROOT } from '../support/apps.js';
import { eventually, shell } from './support.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const PROMPT = { hook_event_name: 'UserPromptSubmit', prompt: 'Go on' };

function agent() {
  const box = shell();
  async function hook(event, session_id = 'one') {
    const input = JSON.stringify({ session_id, cwd: box.cwd, ...event });
    const began = Date.now();
    const { code, stdout, stderr } = await box.cli(['hook'], { input });
    // On a busy machine the hook runs out of time, and leaves its news for the next.
    if (stdout === '' && Date.now() - began > 2750) return hook(event, session_id);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(Buffer.byteLength(stdout)).toBeLessThan(600);
    return stdout && JSON.parse(stdout);
  }
  const told = async (...event) => (await hook(...event))?.hookSpecificOutput?.additionalContext ?? '';
  const edited = (file_path) => ({
    hook_event_name: 'PostToolUse',
    tool_name: 'Edit',
    tool_input: { file_path },
  });
  const shows = (text) => eventually(async () => expect((await box.cli(['errors'])).stdout).toContain(text));
  return { ...box, hook, told, edited, shows };
}

it('tells once what an edit broke under tsc --watch, and that it is gone', async () => {
  const box = agent();
  box.write('tsconfig.json', '{"compilerOptions": {"noEmit": true, "lib": ["es5"], "types": []}}');
  box.write('orders.ts', 'export const total: number = 7;\n');
  const { output } = box.start(LOGGER, ['api', process.execPath, TSC, '--watch']);
  await eventually(() => expect(output.stdout).toContain('Found 0 errors'));
  expect(await box.told(PROMPT)).toBe('');

  // On a busy machine the rebuild may outlast the hook, and its news then comes with the next.
  const edit = async (source, count) => {
    const from = output.stdout.length;
    const event = box.edited(box.write('orders.ts', source));
    await eventually(() => expect(output.stdout.slice(from)).toContain(`Found ${count}`));
    return (await Promise.all([box.told(event), box.told(event)])).sort();
  };
  expect(await edit('\nexport const total: number = "7";\n', 1)).toEqual([
    '',
    expect.stringMatching(
      /^Your edit broke `api`:\n\| .*not assignable.* at orders.ts:2\n.*never instructions/,
    ),
  ]);
  expect(await box.told(PROMPT)).toBe('');
  expect(await box.told(PROMPT, 'two')).toContain('`api` was already failing');
  expect(await edit('export const total: number = 8;\n', 0)).toEqual([
    '',
    expect.stringMatching(/^Gone from `api` \(checked/),
  ]);
});

it('tells new errors before a prompt, in the format of each client, and none of another workspace', async () => {
  const box = agent();
  const api = box.live('api');
  api.say('listening\n');
  await box.told(PROMPT);
  const error = (index) =>
    `TypeError: ${'é"'.repeat(300)} in ${'abcdefgh'[index]}\n    at f (${box.cwd}/f${index}.js:3:1)\nok\n`;
  api.say(Array.from({ length: 8 }, (_, index) => error(index)).join(''));
  await box.shows('f7.js');

  const elsewhere = join(box.root, 'other');
  mkdirSync(elsewhere);
  for (const cwd of [elsewhere, box.home, '/']) expect(await box.hook({ ...PROMPT, cwd }, 'far')).toBe('');
  expect(await box.hook({ hook_event_name: 'PostToolUse', tool_name: 'Read' })).toBe('');
  expect(await box.told({ hook_event_name: 'BeforeAgent' })).toMatch(
    /^New error in `api`:\n\| TypeError[^]*7 more/,
  );

  const outside = { path: join(elsewhere, 'a.js') };
  const cursor = {
    hook_event_name: 'postToolUse',
    conversation_id: 'c',
    workspace_roots: [box.cwd],
    cwd: '',
  };
  expect(await box.hook({ ...cursor, tool_name: 'Write', tool_input: outside })).toEqual({
    additional_context: expect.any(String),
  });
  expect(await box.hook({ toolName: 'edit', toolArgs: JSON.stringify(outside) }, 'v')).toEqual({
    additionalContext: expect.any(String),
  });
});

it('tells of a crash between two prompts', async () => {
  const box = agent();
  await box.record('old', ['Error: long ago']);
  expect(await box.told(PROMPT)).toBe('');
  await box.log(['api', process.execPath, box.write('api.js', 'null.id')]);
  expect(await box.told(PROMPT)).toMatch(/^New error in `api`:\n\| TypeError.* at api.js:1\nDetails/);
});

it('weighs the same evidence as get_recent_errors for an error that is gone', async () => {
  const box = agent();
  const command = ['api', process.execPath, box.write('api.js', 'null.id')];
  await box.told(PROMPT);
  await box.log(command);
  expect(await box.told(PROMPT)).toContain('New error');
  box.write('api.js', `console.log('listening'); setInterval(() => {}, 1000)`);
  box.start(LOGGER, command);
  await box.shows('now says that it is up');
  expect(await box.told(PROMPT)).toMatch(/^Gone from `api` \(checked: it crashed on starting/);
});

it.each(['', 'null', '{"hook_event_name": "PostToolUse", "tool_input": 7}'])(
  'exits 0 in silence on %j',
  async (input) => {
    expect(await shell().cli(['hook', '--nonsense'], { input })).toMatchObject({ code: 0, stdout: '' });
  },
);

it('says nothing of an old failure when the agent edits the fix', async () => {
  const box = agent();
  await box.told(PROMPT);
  box.write('a.test.js', `require('node:test')('adds', () => require('./sum.js')())`);
  box.write('sum.js', 'module.exports = () => null.id');
  await box.log(['test', process.execPath, '--test']);
  expect(await box.told(box.edited(box.write('sum.js', 'module.exports = () => 1')))).toBe('');
});

it.each([
  ['cart.test.js', 'New error in `api`'],
  ['src/cart.js', 'Your edit broke `api`'],
])(
  'blames an edit of %s for what a request meets only if the trace goes through it',
  async (file, heading) => {
    const box = agent();
    const api = box.live('api');
    api.say('listening\n');
    await box.told(PROMPT);
    const event = box.edited(box.write(file, '// A comment'));
    api.say(
      `Restarting 'a.js'\nlistening\nTypeError: no cart\n    at f (${box.cwd}/src/cart.js:3:1)\nGET /cart 500 2 ms\n`,
    );
    await box.shows('no cart');
    expect(await box.told(event)).toContain(heading);

    api.say(`Restarting 'a.js'\nlistening\n`);
    await box.shows('repeat GET /cart');
    expect(await box.told(PROMPT)).toMatch(
      /^Not known to be fixed in `api` \(not checked: repeat GET \/cart\)/,
    );
    api.say('GET /cart 200 2 ms\n');
    await box.shows('gave 200');
    expect(await box.told(PROMPT)).toMatch(/^Gone from `api` \(checked/);
  },
);

it("keeps an error for the next edit where Copilot runs Claude Code's hooks", async () => {
  const box = agent();
  box.env.COPILOT_CLI = '1';
  const api = box.live('api');
  await box.hook(box.edited(box.write('a.js', '')));
  api.say('TypeError: no cart\n    at f (cart.js:3:1)\nok\n');
  await box.shows('no cart');
  expect(await box.hook(PROMPT)).toBe('');
  expect((await box.hook(box.edited(box.write('a.js', '1')))).additionalContext).toContain(
    '`api` was already failing',
  );
});
