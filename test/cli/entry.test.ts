import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../apps/console-mcp/package.json' with { type: 'json' };
import { onPath } from '../lint/project.js';
import { SERVER } from '../support/apps.js';
import { linesOf, shell } from './support.js';

const COMMANDS = 'ps tail search errors wait stats summaries lint traces import export prune install doctor';
const LIST_TOOLS = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;

describe('serving', () => {
  it('offers the toolsets asked for, and no writing tool when read-only', async () => {
    const { client } = await shell().connect(['--mcp', '--toolsets', 'Lint, summaries', '--read-only'], {
      spawned: true,
    });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['lint-files', 'list_projects']));
    expect(names).not.toContain('search_logs');
    expect(names).not.toContain('create_session_summary');
  });

  it('keeps stdout for JSON-RPC, and ends with stdin whatever is still open', async () => {
    const box = shell();
    const noisy = box.write(
      'noisy.cjs',
      `setInterval(() => {}, 1000);
       process.stdin.on('end', () => { console.log('chatter'); process.stdout.write('more chatter'); });`,
    );
    const { code, stdout, stderr } = await box.cli([], {
      input: LIST_TOOLS,
      env: { NODE_OPTIONS: `--require "${noisy}"` },
    });
    expect(code).toBe(0);
    expect(linesOf(stdout).map((line) => JSON.parse(line).id)).toEqual([1]);
    expect(stderr).toBe('chatter\nmore chatter');
  });

  it('loads yargs only for subcommands, and the SDK not for them', () => {
    const dist = join(dirname(SERVER), 'modules');
    const loadedBy = (file) => {
      const text = readFileSync(join(dist, file), 'utf8');
      const imported = [...text.matchAll(/^(?:import|\} from|import .* from) "\.\/(.*)";$/gm)];
      return text + imported.map(([, name]) => loadedBy(name)).join('');
    };
    const has = (file) =>
      ['node_modules/yargs/', '@modelcontextprotocol/sdk/'].map((path) => loadedBy(file).includes(path));
    expect(has('main.js')).toEqual([false, false]);
    expect(has('../hook.js')).toEqual([false, false]);
    expect(readFileSync(join(dist, '../hook.js'), 'utf8')).not.toMatch(/ZodError|drizzle:/);
    expect(has('serve.js')).toEqual([false, true]);
    expect(has(readdirSync(dist).find((name) => name.startsWith('dispatch-')))).toEqual([true, false]);
  });
});

describe('the command line', () => {
  it('gives its version, and help with examples, without making a store', async () => {
    const box = shell();
    expect(await box.run('--version')).toBe(`${manifest.version}\n`);
    const overview = await box.run('--help');
    for (const name of COMMANDS.split(' ')) {
      expect(overview).toContain(`console-mcp ${name} `);
      expect(await box.run(name, '--help')).toMatch(
        new RegExp(`Examples:\n.*console-mcp ${name}[^]*Exit status`),
      );
    }
    expect(await box.run('help', 'tail')).toContain('--follow');
    expect(existsSync(box.logDir)).toBe(false);
  });

  it.each([
    [['--toolsets', 'log'], 'No toolset named "log". --toolsets takes any of logs, summaries, lint, traces'],
    [['--toolsets'], '--toolsets needs a value'],
    [['--mcp', '--bogus'], 'Unknown option --bogus'],
    [['serach', 'x'], 'Did you mean search?'],
    [['prune', '1d', '--dryrun'], 'Did you mean --dry-run?'],
    [['prune', '--max-age-hours', '-1'], 'Bad --max-age-hours: "-1"'],
    [['ps', 'a', 'b'], '"b" is one argument too many'],
    [['search', 'x', '--process', ''], '--process is empty'],
    [['search', 'x', '--process', '--json'], '--process needs a value'],
    [['search', 'x', '-p', 'a', '-p', 'b'], '--process is given 2 times'],
    [['search', 'x', '--level', 'loud'], 'It takes one of: error, warn, info, debug'],
    [['search', '-x'], 'goes after "--"'],
    [['export', '--since', 'then'], 'Bad --since: "then"'],
    [['export', '--summaries', '--level', 'error'], '--level does not apply to summaries'],
    [['import'], 'Give a file'],
    [['tail', 'api'], 'No process named "api"'],
  ])('refuses %j with status 2', async (args, message) => {
    expect(await shell().cli(args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('completion', () => {
  async function complete(program, script) {
    const box = shell();
    await box.record('my api', ['x']);
    const bin = join(box.root, 'bin');
    mkdirSync(bin);
    symlinkSync(SERVER, join(bin, 'console-mcp'));
    const env = { ...box.env, PATH: [bin, dirname(process.execPath), box.env.PATH].join(delimiter) };
    const options = { env, cwd: box.cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] };
    return linesOf(execFileSync(program, ['-c', script], options));
  }

  it.runIf(onPath('bash'))('completes in bash', async () => {
    const script = `eval "$(console-mcp completion bash)"
      try() { COMP_WORDS=(console-mcp "$@"); COMP_CWORD=$#; _console_mcp; echo "\${COMPREPLY[*]}"; }
      try s; try tail ''; try tail --fo; try search --level = w`;
    expect(await complete('bash', script)).toEqual([
      'search stats summaries sync',
      'my\\ api',
      '--follow',
      'warn',
    ]);
  });

  it.runIf(onPath('zsh'))('completes in zsh', async () => {
    const script = `compdef() {}; compadd() { print -r -- \${(P)2} }; _files() { print files }
      eval "$(console-mcp completion zsh)"
      try() { words=(console-mcp "$@"); CURRENT=$#words; _console_mcp }
      try install cl; try tail ''; try import ''`;
    expect(await complete('zsh', script)).toEqual(['claude-code claude-desktop', 'my api', 'files']);
  });

  it.runIf(onPath('fish'))('completes in fish', async () => {
    const script = `console-mcp completion fish | source; complete -C 'console-mcp ex'; complete -C 'console-mcp wait '`;
    expect(await complete('fish', script)).toEqual(['export', 'my api']);
  });
});
