import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ESLINT_CONFIG, project } from '../lint/project.js';
import { SERVER } from '../support/apps.js';
import { eventually, linesOf, numbered, shell } from './support.js';

const HAS_GNU_TAIL = process.platform === 'linux' && /GNU/.test(spawnSync('tail', ['--version']).stdout);
const CRASH = `console.log('listening'); null.id;`;

it('tells two projects apart in tail and wait', async () => {
  const box = shell();
  const blog = dirname(box.write('blog/package.json', '{"name": "blog"}'));
  await box.log(['dev', 'echo', 'from blog'], { cwd: blog });
  await box.log(['dev', 'echo', 'from elsewhere']);
  for (const args of [
    ['tail', 'dev', '--cursor', 'c0'],
    ['wait', 'dev', 'from'],
  ]) {
    const { entries } = await box.json(...args, '--project', 'blog');
    expect(entries).toMatchObject([{ message: 'from blog' }]);
  }
});

describe('--json', () => {
  it("is the tool's JSON, with no byte budget", async () => {
    const box = shell();
    await box.record('api', numbered(300, `${'padding '.repeat(20)}line`));
    await box.log(['job', process.execPath, box.write('job.js', CRASH)]);
    const server = await box.connect();
    for (const [args, tool, input] of [
      [['ps'], 'list_processes', {}],
      [['tail', 'api', '--lines', '200'], 'tail_process_logs', { process: 'api', lines: 200 }],
      [['search', 'line', '--limit=200'], 'search_logs', { query: 'line', limit: 200 }],
      [['errors', '--process', 'job'], 'get_recent_errors', { process: 'job' }],
      [['wait', 'api'], 'wait_for_log', { process: 'api' }],
      [['stats', '--hours', '2'], 'get_log_summary', { hours: 2 }],
      [['prune', '--max_age_hours', '1', '--dryRun'], 'prune_old_logs', { max_age_hours: 1, dry_run: true }],
    ]) {
      expect(await box.json(...args), tool).toEqual(await server.json(tool, { ...input, max_bytes: 1e6 }));
    }
    expect(await box.json('stats')).toMatchObject({ runs: 2, max_mb: 1024 });
  });

  it("is also asked for in the tools' way", async () => {
    const box = shell();
    await box.record('api', ['one', 'two', 'ERROR three']);
    for (const args of [['tail', 'api'], ['errors']]) {
      expect(JSON.parse(await box.run(...args, '--format', 'json'))).toEqual(await box.json(...args));
    }
    expect(await box.run('tail', '-2', 'api', '--format=text', '--raw')).toBe('two\nERROR three\n');
  });
});

describe('search', () => {
  it('takes any query as text, and says by its status whether it was found', async () => {
    const box = shell();
    const queries = ['1e3', '007', 'true', 'help', '-x', '--json', '-5', '"a  b"'];
    await box.record('api', ['1000', '7', 'b a', ...queries.map((query) => `got ${query}`)]);
    for (const query of queries) expect(await box.run('search', '--raw', '--', query)).toBe(`got ${query}\n`);
    expect(await box.run('search', '--raw', 'true')).toBe('got true\n');
    expect(await box.run('search', '--raw', 'help')).toBe('got help\n');
    expect(await box.run('search', '--raw', '--query="a  b"')).toBe('got "a  b"\n');
    expect(await box.cli(['search', 'absent'])).toMatchObject({ code: 1, stdout: '' });
    expect(await box.cli(['search', '-qE', '^1\\d+$'])).toMatchObject({ code: 0, stdout: '' });
    expect(await box.cli(['search', '-E', '('])).toMatchObject({ code: 2 });
  });

  it("goes past the tool's cap, joins context, and ends quietly when its reader does", async () => {
    const box = shell();
    await box.record('api', numbered(20_000));
    expect(linesOf(await box.run('search', 'line', '-n', '2500', '--raw'))).toEqual(
      numbered(20_000).slice(-2500).reverse(),
    );
    expect(linesOf(await box.run('tail', 'api', '-n2500', '--raw'))).toEqual(numbered(20_000).slice(-2500));
    expect(await box.run('search', '-E', ' (5|6|50)$', '-C1', '--raw')).toBe(
      'line 49\nline 50\nline 51\n--\nline 4\nline 5\nline 6\nline 7\n',
    );
    for (const args of [
      ['export', '-f', 'jsonl'],
      ['search', 'line', '-n', '20000'],
    ]) {
      const { child, done } = box.background(...args);
      child.stdout.once('data', () => child.stdout.destroy());
      expect(await done).toMatchObject({ code: 0, stderr: '' });
    }
  });
});

describe('output for people', () => {
  it('has colour only where it is wanted', async () => {
    const box = shell();
    await box.record('api', ['ERROR boom']);
    const coloured = async (env, ...args) =>
      (await box.cli(['tail', 'api', ...args], { env })).stdout.includes('\x1b[31m');
    expect(await box.run('tail', 'api')).toMatch(/\d\d:\d\d:\d\d error ERROR boom\n$/);
    expect(await coloured({ FORCE_COLOR: '1' })).toBe(true);
    expect(await coloured({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(false);
    expect(await coloured({ NO_COLOR: '1' }, '--color')).toBe(true);
    expect(await coloured({ FORCE_COLOR: '1' }, '--no-color')).toBe(false);
  });

  it("refuses in the shell's words, and quotes the user's as they were", async () => {
    const box = shell();
    await box.record('api', ['all is well']);
    expect((await box.cli(['reproduce', 'wait_for_log'])).stderr).toMatch(
      /"wait_for_log"\. It takes the fp of an error in console-mcp errors/,
    );
  });

  it("gives advice on stderr in the shell's words, and rewords nothing that was printed", async () => {
    const box = shell();
    await box.record('api', ['all is well']);
    expect(await box.cli(['errors'])).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('No errors'),
    });
    expect(await box.cli(['ps', 'api', '--active-only'])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('Leave --active-only out'),
    });
    await box.record('api', ['ERROR raise limit for get_recent_errors', 'ready']);
    expect(await box.run('errors')).toContain('raise limit for get_recent_errors');
    expect(await box.cli(['query', 'api', '--limit', '1'])).toMatchObject({
      stdout: expect.not.stringContaining('1 more'),
      stderr: expect.stringContaining('1 more: raise --limit'),
    });
  });

  it('unfolds library frames with --full, and paints an error where colour is wanted', async () => {
    const box = shell();
    await box.log(['job', process.execPath, box.write('job.js', CRASH)]);
    expect(await box.run('errors')).not.toContain('node:internal');
    expect(await box.run('errors', '--full')).toContain('node:internal');
    expect(await box.run('errors', '--color')).toContain('\x1b[31mNEW ×1\x1b[39m  \x1b[1mTypeError');
  });

  it('lets no stored text drive the terminal', async () => {
    const box = shell();
    const nasty = '\x1b]0;title\x07\x9b2J\u202e';
    await box.log(['api', process.execPath, '-e', 'console.log("a\u202eb")', nasty]);
    await box.run('summaries', 'add', '--title', `t${nasty}`, '--description', `d${nasty}`);
    for (const args of [
      ['ps'],
      ['ps', '--json'],
      ['tail'],
      ['summaries'],
      ['summaries', 'show', '1'],
      ['tail', nasty],
    ]) {
      const { stdout, stderr } = await box.cli(args);
      expect(stdout + stderr, args.join(' ')).toMatch(/^[^\x07\x1b\x9b\u202e]+$/);
    }
  });
});

describe('tail', () => {
  it('merges processes by time', async () => {
    const box = shell();
    await box.record('a', ['2024-01-01T00:00:02Z two', '2024-01-01T00:00:04Z four']);
    await box.record('b', ['2024-01-01T00:00:01Z one', '2024-01-01T00:00:03Z three']);
    const words = async (...args) => (await box.run('tail', '--raw', ...args)).match(/[a-z]+$/gm);
    expect(await words()).toEqual(['one', 'two', 'three', 'four']);
    expect(await words('-n', '1')).toEqual(['four']);
    expect(await words('b', 'a', '-n', '3')).toEqual(['two', 'three', 'four']);
  });

  it.runIf(HAS_GNU_TAIL)(
    'stops following when its reader leaves, even if nothing more is printed',
    async () => {
      const box = shell();
      await box.record('api', numbered(2));
      const args = ['-c', '"$0" "$1" tail -f api --raw | head -1', process.execPath, SERVER];
      const result = spawnSync('sh', args, { cwd: box.cwd, env: box.env, encoding: 'utf8', timeout: 50_000 });
      expect(result).toMatchObject({ status: 0, stdout: 'line 1\n', stderr: '' });
    },
  );

  it.runIf(HAS_GNU_TAIL)('leaves nothing that holds its pipe open when it is killed', async () => {
    const box = shell();
    await box.record('api', numbered(1));
    const script = `sh -c 'echo $$; exec "$0" "$1" tail -f api --raw' "$0" "$1" | { read pid; read line; sleep 1; kill -9 $pid; cat; echo closed; }`;
    const result = spawnSync('sh', ['-c', script, process.execPath, SERVER], {
      env: box.env,
      encoding: 'utf8',
      timeout: 50_000,
    });
    expect(result).toMatchObject({ status: 0, stdout: 'closed\n' });
  });

  it('follows one process across restarts, and all of them, giving each line once', async () => {
    const box = shell();
    const [one, all] = [box.background('tail', '-f', 'api', '--raw'), box.background('tail', '-f', '--json')];
    await eventually(() => expect(one.output.stderr + all.output.stderr).toMatch(/Waiting[^]*Waiting/));
    const api = box.live('api');
    api.say('the very first\nhalf');
    await eventually(() => expect(one.output.stdout).toBe('the very first\n'));
    api.say(' and half\n');
    await api.end();
    await box.record('web', ['other']);
    await box.record('api', numbered(12_000));
    await eventually(() => expect(one.output.stderr).toContain('api, run 3: completed'));
    expect(linesOf(one.output.stdout)).toEqual(['the very first', 'half and half', ...numbered(12_000)]);
    await eventually(() => expect(all.output.stderr).toContain('api, run 3: completed'));
    expect(linesOf(all.output.stdout).map((line) => JSON.parse(line).message)).toEqual([
      'the very first',
      'half and half',
      'other',
      ...numbered(12_000),
    ]);
  });
});

describe('wait', () => {
  it('has a status for each outcome', async () => {
    const box = shell();
    const status = async (...args) => (await box.cli(['wait', ...args])).code;
    const api = box.live('api');
    api.say('listening on 3000\n');
    const { cursor } = await box.json('wait', 'api', 'listening', '3000');
    expect(await status('api', 'never', '--timeout-seconds', '0.1')).toBe(1);
    api.say('ERROR the database is down\n');
    expect(await status('--process', 'api', '--pattern', 'never', '--cursor', cursor)).toBe(3);
    await api.end();
    expect([await status('api'), await status('api', 'listening'), await status('api', 'never')]).toEqual([
      0, 0, 4,
    ]);
    await box.log(['job', process.execPath, '-e', CRASH]);
    expect([await status('job'), await status('job', 'listening')]).toEqual([4, 4]);
  });
});

describe('errors and lint', () => {
  it('shows errors, and reports those that still occur by file', async () => {
    const box = shell();
    await box.record('build', [
      "src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.",
    ]);
    expect(await box.cli(['errors', 'build'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^NEW ×1 .*not assignable.*\n {2}src\/a\.ts:3:7 · /),
      stderr: expect.stringMatching(/^build · run 1/),
    });
    const broken = await box.cli(['errors', '--reporter', 'mcp']);
    expect(broken.code).toBe(1);
    expect(JSON.parse(broken.stdout)).toMatchObject({
      exit_code: 1,
      results: [
        { file_path: 'src/a.ts', failures: [{ rule_id: 'TS2322', line: 3, column: 7, severity: 'error' }] },
      ],
    });
    await box.record('build', ['Found 0 errors.']);
    expect(await box.run('errors')).toMatch(/^NOT SEEN ×1/);
    expect(JSON.parse(await box.run('errors', '--reporter', 'mcp'))).toMatchObject({
      exit_code: 0,
      results: [],
    });
  });

  it("keeps two packages' files apart, and two places of one message alike", async () => {
    const box = shell();
    const printed = [3, 9].map((line) => `src/a.ts(${line},7): error TS2304: Cannot find name 'x'.\n`);
    const [api, web] = ['api', 'web'].map((name) => dirname(box.write(`${name}/package.json`, '{}')));
    await box.log(['api', '-'], { cwd: api, input: printed.join('') });
    await box.log(['web', '-'], { cwd: web, input: printed[0] });
    const report = async (cwd) =>
      JSON.parse((await box.cli(['errors', '--reporter=mcp', '--project=*'], { cwd })).stdout);
    const message = "Cannot find name 'x'.";
    expect((await report(box.cwd)).results).toMatchObject([
      { file_path: 'api/src/a.ts', failures: [3, 9].map((line) => ({ line, message })) },
      { file_path: 'web/src/a.ts', failures: [{ line: 3, message }] },
    ]);
    expect((await report(api)).notes).toEqual([`The paths of web count from ${web}.`]);
  });

  it('lints with status 0, 1 or 2, from the working folder', async () => {
    const box = project({ 'eslint.config.mjs': ESLINT_CONFIG, 'a.js': 'var a = 1;\n' });
    expect(await box.cli(['lint', 'a.js'])).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('not installed'),
    });
    box.install('eslint');
    const found = await box.cli(['lint', 'a.js'], { env: { CLAUDE_PROJECT_DIR: box.root } });
    expect(found).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^a\.js:1:1: error: .*\[no-var\]/),
    });
    const fixed = await box.cli(['lint', '--fix', '--reporter', 'mcp', 'a.js']);
    expect([fixed.code, JSON.parse(fixed.stdout).fixed_files]).toEqual([0, ['a.js']]);
    expect(readFileSync(`${box.cwd}/a.js`, 'utf8')).toBe('let a = 1;\n');
  });
});

describe('summaries and prune', () => {
  it('saves, filters and searches summaries, which pruning keeps', async () => {
    const box = shell();
    await box.record('api', numbered(3));
    await box.run(
      'summaries',
      'add',
      '--title',
      'Guard carts',
      '--description',
      'A cart was missing',
      '--tags',
      'bug,cart',
    );
    await box.run(
      'summaries',
      'add',
      '--title',
      'Add login',
      '--description',
      'Cookies',
      '--tags',
      'bug',
      '--project',
      'web',
    );
    expect(await box.run('prune', '1ms', '--dry-run')).toBe('Would delete 3 lines and 1 run.\n');
    expect(await box.run('prune', '--older-than', '1ms')).toBe('Deleted 3 lines and 1 run.\n');
    const titles = async (...args) =>
      (await box.json('summaries', ...args)).summaries.map(({ title }) => title);
    expect(await titles()).toEqual(['Add login', 'Guard carts']);
    expect(await titles('missing', 'carts')).toEqual(['Guard carts']);
    expect(await titles('search', 'add')).toEqual(['Add login']);
    expect(await titles('--tags', 'bug,cart', '--match', 'all')).toEqual(['Guard carts']);
    expect(await titles('--tag', 'bug', '--project', 'web')).toEqual(['Add login']);
    expect(await box.run('summaries', 'projects')).toMatch(/web +1/);
    expect((await box.cli(['summaries', 'zebra'])).code).toBe(1);
  });
});
