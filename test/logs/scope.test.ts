import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';

describe('one name in two projects', () => {
  async function twoProjects() {
    const box = sandbox();
    const blog = dirname(box.write('blog/package.json', '{"name": "blog"}'));
    await box.log(['dev', 'echo', 'from work']);
    await box.log(['dev', 'echo', 'from blog'], { cwd: blog });
    await box.log(['build', 'true']);
    return box.connect();
  }

  it('is told apart by tail and wait', async () => {
    const { json, text } = await twoProjects();
    for (const [tool, input] of [
      ['tail_process_logs', {}],
      ['wait_for_log', { pattern: 'from' }],
    ]) {
      expect(await text(tool, { ...input, process: 'dev' })).toContain('from work');
      expect(await text(tool, { ...input, process: 'dev', project: '*' })).toContain(
        'project blog (pass project for its runs in work)',
      );
      expect(await text(tool, { ...input, process: 'build' })).not.toContain('project');
      for (const project of ['work', 'blog']) {
        for (const cursor of [null, 'c0']) {
          const { entries } = await json(tool, { ...input, process: 'dev', project, cursor });
          expect(entries).toMatchObject([{ message: `from ${project}` }]);
        }
      }
    }
  });

  it('never makes a narrow filter read as an empty store', async () => {
    const { call, text } = await twoProjects();
    for (const tool of ['list_processes', 'get_recent_errors', 'tail_process_logs']) {
      expect(await call(tool, { process: 'build', project: 'blog' })).toEqual({
        isError: tool === 'tail_process_logs',
        text: expect.stringMatching(/^"build" has no runs in the project "blog"/),
      });
    }
    expect(await text('list_processes', { process: 'dev', active_only: true })).toMatch(
      /^No such run is live/,
    );
  });
});

describe('a reply', () => {
  it('to a wait says that there are more errors than it gives', async () => {
    const box = sandbox();
    const lines = Array.from(
      { length: 30 },
      (_, n) => `src/f${n}.ts(1,1): error TS2304: Cannot find name 'x${n}'.\n`,
    );
    await box.log(['tsc', 'cat'], { input: lines.join('') });
    const { json, text } = await box.connect();
    expect((await json('wait_for_log', { process: 'tsc', cursor: 'c0' })).total_errors).toBe(30);
    expect(await text('wait_for_log', { process: 'tsc' })).toMatch(/^exited.*showing 20 of 30 errors/);
  });

  it('keeps an error whose summaries have long titles', async () => {
    const box = sandbox();
    await box.log(['api', 'echo', 'TypeError: no cart']);
    const { json, text } = await box.connect();
    const errors = (await json('get_recent_errors')).errors.map(({ fingerprint }) => fingerprint);
    for (let count = 0; count < 5; count++)
      await text('create_session_summary', { title: '车'.repeat(1000), description: 'x', errors });
    expect((await json('get_recent_errors')).errors[0].seen_before).toHaveLength(5);
    expect(await text('get_recent_errors', { max_bytes: 1500 })).toContain('Seen before');
  });

  it('points to the regex mode where such a query finds nothing', async () => {
    const box = sandbox();
    await box.log(['api', 'echo', 'ready a|b']);
    const { text } = await box.connect();
    expect(await text('search_logs', { query: 'ready|listening' })).toContain('mode "regex"');
    for (const query of ['a|b', 'absent'])
      expect(await text('search_logs', { query })).not.toContain('regex');
  });
});

describe('a workspace where nothing has run', () => {
  const START = 'Nothing has run in this workspace. Start one with: console-logger NAME COMMAND';

  async function besideBlog() {
    const box = sandbox();
    const blog = dirname(box.write('../blog/package.json', '{"name": "blog"}'));
    box.write('package.json', '{"name": "shop"}');
    box.write('../blog/post.js', 'function show(id) { throw new TypeError("no post"); }\nshow(1);');
    for (let runs = 0; runs < 2; runs++)
      await box.log(['--trace', 'dev', process.execPath, 'post.js'], { cwd: blog });
    return { box, ...(await box.connect()) };
  }

  it('tells every tool how to record a command, and counts the others in a line', async () => {
    const { call, text, json } = await besideBlog();
    expect(await text('get_recent_errors')).toMatch(
      new RegExp(`^${START}\nElsewhere: 1 error in 1 process \\(project "\\*" shows all\\)\ncursor \\w+$`),
    );
    expect(await json('get_recent_errors')).toMatchObject({ errors: [], runs: [], elsewhere: { errors: 1 } });
    for (const [tool, input] of [
      ['get_recent_errors', { part: 'api' }],
      ['get_log_summary'],
      ['list_processes'],
      ['search_logs', { query: 'post' }],
      ['search_logs', { where: 'status=500' }],
      ['query_logs', { group_by: 'route' }],
      ['compare_runs'],
      ['get_terminal_logs'],
      ['get_call_tree', { function: 'show' }],
    ]) {
      const reply = (await call(tool, input)).text;
      expect(reply, tool).toContain(START);
      expect(reply.match(/Elsewhere: \d/g), tool).toHaveLength(1);
      expect(reply, tool).not.toMatch(/no post|post\.js/);
    }
  });

  it('tells the subcommands too', async () => {
    const { box } = await besideBlog();
    for (const command of [['errors'], ['ps'], ['tail'], ['search', 'post'], ['query']]) {
      const { stdout, stderr } = await box.cli(command);
      expect(`${stdout}${stderr}`.match(/console-logger NAME|Elsewhere|post/g), command[0]).toEqual([
        'console-logger NAME',
        'Elsewhere',
      ]);
    }
  });

  it('still answers about a named process or project, and about all where there is no workspace', async () => {
    const { box, text } = await besideBlog();
    expect(await text('get_recent_errors', { process: 'dev' })).toMatch(/from project blog[^]*no post/);
    for (const project of ['blog', '*'])
      expect(await text('get_recent_errors', { project })).toContain('no post');
    for (const options of [{ cwd: '/' }, { env: { HOME: box.cwd } }])
      expect(await (await box.connect([], options)).text('get_recent_errors')).toContain('no post');
  });
});
