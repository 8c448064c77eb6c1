import { expect, it } from 'vitest';
import { tracing } from './support.js';

const SAVE = `function save(id) { throw new Error('the disk is full'); }
async function send(id, ms = 1) { await new Promise((end) => setTimeout(end, ms)); throw new Error('the line is down'); }
`;

async function ask(source) {
  const box = tracing();
  await box.trace('main.cjs', SAVE + source);
  const { text, json } = await box.connect();
  const [error] = (await json('get_recent_errors')).errors;
  return { thrownIn: error.thrown_in, tree: await text('get_call_tree', { error: error.fingerprint }) };
}

it.each([
  [
    'a finally',
    'function main() { try { save(1); } finally { try { save(2); } catch {} } }\nmain();',
    'save(id: 1)',
  ],
  ['a finally at the top level', 'try { save(1); } finally { try { save(2); } catch {} }', 'save(id: 1)'],
  ['an earlier catch', 'try { save(1); } catch {}\nsave(2);', 'save(id: 2)'],
  [
    'an async finally',
    'async function main() { try { await send(1); } finally { await send(2).catch(() => {}); } }\nmain();',
    'send(id: 1)',
  ],
  [
    'a retry that throws its first error',
    'function retry() { let first; for (const n of [1, 2, 3]) try { save(n); } catch (e) { first ??= e; } throw first; }\nretry();',
    'save(id: 1)',
  ],
  [
    'a retry that throws its last error',
    'async function retry() { for (let n = 1; ; n++) try { await send(n); } catch (e) { if (n === 3) throw e; } }\nretry();',
    'send(id: 3)',
  ],
  [
    'a race',
    'async function main() { await Promise.all([send(1, 90), send(2, 5), send(3, 60)]); }\nmain().catch((e) => { setTimeout(() => console.error(e), 200); });',
    'send(id: 2, ms: 5)',
  ],
  [
    'a helper that rethrows',
    'function fail(error) { throw error; }\nfunction main() { try { save(1); } catch (e) { fail(e); } }\nmain();',
    'save(id: 1)',
  ],
  [
    'a caller that throws the same words',
    "function main(n) { try { save(1); } catch {}\n throw new Error('the disk is full'); }\nmain(7);",
    'main(n: 7)',
  ],
  [
    'a wrapper',
    "function main(n) { try { save(1); } catch (e) { throw new Error('no backup: ' + e.message); } }\nmain(7);",
    'save(id: 1)',
  ],
  [
    'a wrapper of one of two',
    "function main(n) { try { save(1); } catch (e) { throw new Error('no backup: ' + e.message); } finally { try { save(2); } catch {} } }\nmain(7);",
    'main(n: 7)',
  ],
  [
    'a loop that logs each',
    'for (const n of [1, 2, 3]) try { save(n); } catch (e) { console.error(e); }',
    'save(id: 3)',
  ],
  [
    'a later catch that logs nothing',
    'const attempt = (n) => { try { save(n); } catch (e) { if (n === 1) console.error(e); } };\nfor (const n of [1, 2]) setTimeout(attempt, n * n * 300, n);',
    'save(id: 1)',
  ],
])('names the call that made the error, despite %s', async (_, source, call) => {
  const { thrownIn, tree } = await ask(source);
  expect(thrownIn).toBe(call);
  expect(tree).toContain('the path to the throw');
  expect(tree).toContain(`${call} threw`);
});

it.each([
  [
    'one of a loop was kept',
    'const all = [];\nfor (const n of [1, 2, 3]) try { save(n); } catch (e) { all.push(e); }\nthrow all[1];',
  ],
  [
    'one error object is thrown again and again',
    "const FULL = new Error('no room left');\nconst put = (n) => { throw FULL; };\nfunction main() { try { put(1); } finally { try { put(2); } catch {} } }\nmain();",
  ],
])('names no call where %s', async (_, source) => {
  const { thrownIn, tree } = await ask(source);
  expect(thrownIn).toBeUndefined();
  expect(tree).toContain('nothing shows which was printed');
});

it('does not take a caught error for one that no call threw', async () => {
  const { thrownIn, tree } = await ask("try { save(1); } catch {}\nthrow new Error('the disk is full');");
  expect(thrownIn).toBeUndefined();
  expect(tree).toMatch(/no recorded call ended with this error$/);
});
