import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { LOGGER, sandbox, SERVER } from '../support/apps.js';

/** A sandbox with a home folder of its own, since `install` and `doctor` look there. */
export function shell() {
  const box = sandbox();
  const home = join(box.root, 'home');
  mkdirSync(home);
  Object.assign(box.env, { HOME: home, USERPROFILE: home });
  for (const name of [
    'XDG_CONFIG_HOME',
    'APPDATA',
    'CODEX_HOME',
    'COPILOT_HOME',
    'GEMINI_CLI_HOME',
    'CLAUDE_CONFIG_DIR',
    'NO_COLOR',
    'FORCE_COLOR',
  ])
    delete box.env[name];

  /** Gives the stdout of a subcommand that must succeed. */
  async function run(...args) {
    const { code, stdout, stderr } = await box.cli(args);
    expect(code, stderr).toBe(0);
    return stdout;
  }
  return {
    ...box,
    home,
    run,
    json: async (...args) => JSON.parse(await run(...args, '--json')),
    /** Records these lines as a run. */
    record: (name, lines) => box.log([name, '-'], { input: `${lines.join('\n')}\n` }),
    /** Starts a run that prints what `say` is given, until `end`. */
    live(name) {
      const { child, done } = box.start(LOGGER, [name, '-']);
      return { say: (text) => child.stdin.write(text), end: () => (child.stdin.end(), done) };
    },
    background: (...args) => box.start(SERVER, args),
  };
}

export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 50 });
}

export function numbered(count, word = 'line') {
  return Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);
}

export function linesOf(text) {
  return text.split('\n').slice(0, -1);
}
