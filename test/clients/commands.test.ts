import { expect, it } from 'vitest';
import { onPath } from '../lint/project.js';
import { claude, codex, gemini, repository } from './drivers.js';

const BROKEN = 'export const total = (cart) => cart.total;\n';
const MENDED = 'export const total = (cart) => cart?.total ?? 0;\n';
const TEST = `import assert from 'node:assert';
import { test } from 'node:test';
import { total } from './cart.js';
test('a new order costs nothing', () => assert.equal(total(null), 0));
`;
const TITLE = 'Guard against missing carts';

for (const client of [claude, codex, gemini]) {
  it.runIf(onPath(client.program))(
    `${client.name} runs a failing test bare, hears of the earlier fix, and is seen to mend it`,
    { timeout: 240_000 },
    async () => {
      const box = repository();
      box.write('package.json', '{ "type": "module", "scripts": { "test": "node --test" } }');
      box.write('cart.test.js', TEST);
      const file = box.write('cart.js', BROKEN);
      await box.run('install', client.name);
      const server = await box.connect();
      const errors = async () => (await server.json('get_recent_errors')).errors;
      const test = client.shell('npm test');

      // An earlier conversation meets the failure, and a summary is saved of it.
      await client.turn(box, [test]);
      const failures = await errors();
      // In Codex's sandbox Node hears nothing from a child of its own, so the runner names only the file.
      expect(failures).toMatchObject([{ status: 'new', text: expect.stringContaining('cart.test.js') }]);
      const { fingerprint } = failures[0];
      await box.run('summaries', 'add', '--title', TITLE, '--description', 'Use ?.', '--errors', fingerprint);

      const requests = await client.turn(box, [test, ...client.edit(file, BROKEN, MENDED), test]);
      expect(requests[0].includes(TITLE)).toBe(false);
      expect(requests[1].match(/Seen before.{0,80}/g)).toContainEqual(expect.stringContaining(TITLE));
      expect(await errors()).toMatchObject([{ fingerprint, status: 'not_seen', checked: true }]);
    },
  );
}
