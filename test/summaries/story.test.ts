import { expect, it, vi } from 'vitest';
import { PASSES, shop, throws } from './shop.js';

const NOTE = { title: 'Guard against missing carts', description: 'An order can outlive its cart.' };

it('names the summary when its error returns after the logs were pruned', async () => {
  const box = shop();
  const tuesday = await box.connect();
  expect((await box.run(throws('No cart for order 48151'))).code).toBe(1);
  const [before] = (await tuesday.json('get_recent_errors')).errors;
  expect(before).toMatchObject({ text: expect.stringContaining('orders.js:1:'), seen_before: [] });
  await box.run(PASSES);
  const commit = box.commit('Guard carts');

  const { summary } = await tuesday.json('create_session_summary', NOTE);
  expect(summary).toMatchObject({
    project: 'shop',
    branch: 'main',
    commit,
    files_changed: ['src/orders.js', 'package.json'],
    errors: [before.fingerprint],
  });
  await vi.waitFor(async () => {
    await tuesday.json('prune_old_logs', { max_age_hours: 1e-9 });
    expect((await tuesday.json('list_processes')).processes).toEqual([]);
  }, 20_000);
  await tuesday.client.close();

  await box.run(throws('No cart for order 62342', 12));
  const friday = await box.connect([], { cwd: box.root });
  expect((await friday.json('get_recent_errors')).errors).toMatchObject([
    {
      status: 'new',
      text: expect.stringContaining('orders.js:12:'),
      seen_before: [{ summary_id: summary.id, title: NOTE.title, commit }],
    },
  ]);
  expect(await friday.text('get_recent_errors')).toContain(
    `Seen before: summary ${summary.id}, "${NOTE.title}" (${commit.slice(0, 7)})`,
  );
  const full = await friday.text('search_session_summaries', { id: summary.id });
  expect(full).toContain(NOTE.description);
  expect(full).toContain('No cart for order 48151');
});

it("ties by default only this project's errors that went away since its last summary", async () => {
  const box = shop();
  const server = await box.connect();
  const tied = async (input) =>
    Object.values((await server.json('create_session_summary', { ...NOTE, ...input })).error_messages);
  await box.run(throws('Mended'));
  await box.run(PASSES);
  await box.run(throws('Still broken'), 'worker');
  for (const source of ['throw new Error("Elsewhere")', '0']) {
    await box.log(['api', process.execPath, '-e', source], { cwd: box.root });
  }

  expect(await tied()).toEqual(['TypeError: Mended']);
  expect(await tied()).toEqual([]);
  const [{ fingerprint }] = (await server.json('get_recent_errors', { process: 'worker' })).errors;
  expect(await tied({ errors: [fingerprint] })).toEqual(['TypeError: Still broken']);
  await box.run(throws('Unrelated'));
  await box.run(PASSES);
  expect(await tied({ errors: [] })).toEqual([]);
});

it('ties the errors of a project that is named in another letter case, and says if no run has the name', async () => {
  const box = shop();
  await box.run(throws('No cart'));
  await box.run(PASSES);
  const server = await box.connect();
  const save = (project) => server.json('create_session_summary', { ...NOTE, project });
  expect(await save('web shop')).toMatchObject({
    summary: { errors: [] },
    notes: [expect.stringContaining('runs are in "shop"')],
  });
  expect(await save('Shop')).toMatchObject({ summary: { errors: [expect.any(String)] }, notes: [] });
});

it('records the git state with each run, and filters by project', async () => {
  const box = shop();
  await box.log(['api', process.execPath, '-p', '"inside"']);
  await box.log(['api', process.execPath, '-p', '"outside"'], { cwd: box.root });
  const server = await box.connect();
  expect((await server.json('list_processes', { project: 'shop' })).processes).toMatchObject([
    { project: 'shop', branch: 'main', commit: box.git('rev-parse', 'HEAD') },
  ]);
  const { entries } = await server.json('search_logs', { query: 'side', project: 'shop' });
  expect(entries).toMatchObject([{ message: 'inside' }]);
});

it('fills the prompts with the facts of the stretch of work', async () => {
  const box = shop();
  const { client, json } = await box.connect();
  await box.run(throws('Long ago'), 'old');
  await json('create_session_summary', NOTE);
  await box.run(throws('No cart'));
  await box.run(PASSES);
  box.commit('Guard carts');
  await box.run(throws('No queue'), 'worker');
  box.write('notes.md', '');

  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual([
    'summarize_bug_fix',
    'summarize_feature',
    'summarize_investigation',
  ]);
  for (const { name } of prompts) {
    const { text } = (await client.getPrompt({ name })).messages[0].content;
    expect(text).toMatch(
      /\| worker · run 4, failed.*\n.*api · run 3, completed.*\n.*api · run 2, failed.*\nErrors/,
    );
    expect(text).toMatch(
      /went away.*:\n.*No cart.*\nErrors that still occur:\n.*No queue.*\nCommits:\n.*Guard carts/,
    );
    expect(text).toContain('| notes.md');
    expect(text).not.toContain('Long ago');
  }
  await expect(client.getPrompt({ name: 'nope' })).rejects.toThrow(/Known: summarize_bug_fix/);
  const withoutSummaries = await box.connect(['--toolsets', 'logs']);
  expect(withoutSummaries.client.getServerCapabilities().prompts).toBeUndefined();
});

it('ties only what the evidence supports, and can be corrected and deleted', async () => {
  const box = shop();
  const { json, text } = await box.connect();
  for (const name of ['flaky', 'quoted']) {
    box.write(`${name}.js`, `if (process.env.FAIL) throw new RangeError('The ${name} thing took 30 tries')`);
    for (const FAIL of ['yes', '']) await box.log([name, process.execPath, `${name}.js`], { env: { FAIL } });
  }
  await box.run(throws('No cart'));
  await box.run(PASSES);
  const description = 'Also ends "the quoted thing took 12 tries".';
  const { summary, error_messages, candidates } = await json('create_session_summary', {
    ...NOTE,
    description,
  });
  expect(Object.values(error_messages).sort()).toEqual([
    'RangeError: The quoted thing took 30 tries',
    'TypeError: No cart',
  ]);
  expect(candidates).toMatchObject([{ message: expect.stringContaining('flaky') }]);

  const { id } = summary;
  expect((await json('create_session_summary', { id, title: 'Renamed' })).summary).toEqual({
    ...summary,
    title: 'Renamed',
  });
  expect(await text('create_session_summary', { id, errors: [candidates[0].fingerprint] })).toMatch(
    /^Updated[^]*Tied to 1 error:\n.*flaky/,
  );
  expect((await json('search_session_summaries', { query: 'guard' })).total).toBe(0);
  expect((await box.cli(['summaries', 'delete', String(id)])).stdout).toBe(
    `Deleted summary ${id}, "Renamed".\n`,
  );
  expect((await json('search_session_summaries', { query: 'renamed' })).total).toBe(0);
  expect(await text('get_recent_errors', { status: 'not_seen' })).not.toMatch('Seen before');
  await expect(json('create_session_summary', { id, title: 'x' })).rejects.toThrow('No summary has the id');
});
