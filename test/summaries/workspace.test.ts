import { mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';
import { shop } from './shop.js';

const NOTE = { title: 'A note', description: 'Some text' };

function clientWithRoots(answer) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { roots: {} } });
  client.setRequestHandler(ListRootsRequestSchema, answer);
  return client;
}

it('takes the argument, the flag, the roots, the variable and the working folder, in that order', async () => {
  const box = sandbox();
  const [argument, flag, root, variable] = ['argument', 'flag', 'a root', 'variable'].map((name) => {
    mkdirSync(join(box.root, name));
    return join(box.root, name);
  });
  const env = { CLAUDE_PROJECT_DIR: variable };
  const roots = [{ uri: 'file://another-host/code' }, { uri: pathToFileURL(root).href }];
  const offering = () => ({ env, client: clientWithRoots(() => ({ roots })) });
  const flagged = await box.connect(['--workspace', flag], offering());
  const silent = { env, client: clientWithRoots(() => new Promise(() => {})) };
  const cases = [
    [flagged, { workspace_root: argument }, argument, 'workspace_root'],
    [flagged, { workspace_root: '../argument' }, argument, 'workspace_root'],
    [flagged, { workspace_root: pathToFileURL(root).href }, root, 'workspace_root'],
    [flagged, {}, flag, '--workspace'],
    [await box.connect([], offering()), {}, root, 'MCP roots'],
    [await box.connect([], silent), {}, variable, 'CLAUDE_PROJECT_DIR'],
    [await box.connect(), {}, box.cwd, 'working folder'],
  ];
  for (const [server, input, dir, source] of cases) {
    const text = await server.text('create_session_summary', { ...NOTE, ...input });
    expect(text).toContain(`project ${parse(dir).base} `);
    expect(text).toContain(`workspace ${dir} (${source})`);
    expect(text).toContain('not in a git repository');
  }
});

it('saves from a folder that is no project, and says how to set one', async () => {
  const box = sandbox();
  const cases = [
    [[], { cwd: parse(box.cwd).root }, {}, 'the root of the file system'],
    [[], { env: { HOME: box.cwd } }, {}, 'the home folder'],
    [['--workspace', '${workspaceFolder}'], {}, {}, '--workspace "${workspaceFolder}" has a variable'],
    [[], {}, { workspace_root: '${workspaceFolder}/api' }, 'was not expanded'],
    [[], { env: { CLAUDE_PROJECT_DIR: join(box.root, 'gone') } }, {}, 'gone" is not a folder'],
  ];
  for (const [args, options, input, warning] of cases) {
    const text = await (
      await box.connect(args, options)
    ).text('create_session_summary', { ...NOTE, ...input });
    expect(text).toMatch(/^Saved summary \d+.*\nproject .+\nworkspace .+ \(working folder\)/);
    expect(text).toContain(warning);
    expect(text).toContain('pass workspace_root');
  }
});

it('refuses a workspace_root that is no folder', async () => {
  const box = sandbox();
  const server = await box.connect();
  const reply = await server.call('create_session_summary', {
    ...NOTE,
    workspace_root: join(box.root, 'typo'),
  });
  expect(reply).toEqual({ isError: true, text: expect.stringContaining('typo" is not a folder') });
});

it('reads a linked worktree without the git program, and saves from a damaged repository', async () => {
  const box = shop();
  box.git('worktree', 'add', '-q', '-b', 'carts', '../linked');
  box.write('../linked/src/cart.js', '');
  const server = await box.connect([], { env: { PATH: box.root } });
  const save = () =>
    server.json('create_session_summary', { ...NOTE, workspace_root: join(box.root, 'linked/src') });
  expect(await save()).toMatchObject({
    summary: { project: 'shop', branch: 'carts', files_changed: ['src/cart.js', 'package.json'] },
    notes: [],
  });
  box.write('.git/worktrees/linked/HEAD', 'nonsense');
  const { summary, notes } = await save();
  expect(summary).toMatchObject({ id: 2, branch: null, commit: null });
  expect(notes[0]).toContain('unknown');
});
