import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';
import { expectSoundStore, storedLines } from '../support/store-checks.js';

/** Runs a script under a wrapper whose heap is far smaller than the output. */
async function flood(script) {
  const box = sandbox();
  const file = box.write(
    'flood.cjs',
    `const print = (text) => require('fs').writeFileSync(1, text);\n${script}`,
  );
  const { code, stderr } = await box.log(['app', process.execPath, file], {
    env: { NODE_OPTIONS: '--max-old-space-size=96' },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return { ...box, ...(await box.connect()) };
}

describe('hostile sizes', () => {
  it('cuts a 100 MB line, and keeps the next', async () => {
    const { logDir } = await flood(
      "for (let i = 0; i < 100; i++) print('ab '.repeat(350000)); print('\\nafter\\n')",
    );
    const [long, after] = await storedLines(logDir);
    expect(long.length).toBeLessThan(66_000);
    expect(long).toMatch(/^ab ab [^]*cut/);
    expect(after).toBe('after');
    await expectSoundStore(logDir, ['after']);
  }, 120_000);

  it('keeps one bounded group for an endless stack trace', async () => {
    const { json, text, logDir } = await flood(
      "print('RangeError: too deep\\n'); for (let i = 0; i < 300; i++) print('    at walk (/app/src/tree.js:7:3)\\n'.repeat(1000))",
    );
    const { errors } = await json('get_recent_errors', { max_bytes: 1_000_000 });
    expect(errors).toMatchObject([{ message: 'RangeError: too deep', count: 1, line: 7 }]);
    expect(errors[0].text.length).toBeLessThan(100_000);
    expect((await text('get_recent_errors')).length).toBeLessThan(2000);
    await expectSoundStore(logDir, ['too deep']);
  }, 120_000);

  it('keeps a bounded number of groups for a million distinct errors, and every line', async () => {
    const { json, logDir } = await flood(`
      const word = (n) => n.toString(16).replace(/./g, (digit) => 'ghijklmnopqrstuv'[parseInt(digit, 16)]);
      for (let i = 0; i < 1000; i++) print(Array.from({ length: 1000 }, (_, j) => 'ERROR no ' + word(i * 1000 + j) + '\\n').join(''))`);
    expect(await json('get_recent_errors')).toMatchObject({ total: 2000, dropped: 998_000 });
    const [{ lines }] = (await json('get_log_summary')).processes;
    expect(lines).toBe(1_000_000);
    await expectSoundStore(logDir, ['no hhhhh']);
  }, 300_000);
});
