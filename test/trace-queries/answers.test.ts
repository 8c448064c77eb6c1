import { exportTracesToMongo } from '@console-mcp/traces';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';
import { HAS_MONGOD, startMongod } from '../support/mongod.js';
import { fillStore, withTraces } from './documents.js';
import { ask, GRID, QUESTIONS, REFUSED } from './questions.js';

// The file holds what a real mongod answers, so SQLite is checked against it on any machine.
const ANSWERS = 'fixtures/answers.txt';

async function expectAnswers(server) {
  const lines = [];
  for (const [name, question] of Object.entries(QUESTIONS)) {
    const reply = await ask(server, question);
    expect(reply, name).toMatchObject({ success: true, count: reply.documents?.length });
    lines.push(`${name}: ${JSON.stringify(reply.documents)}`);
  }
  for (const question of GRID) {
    const { documents } = await ask(server, question);
    lines.push(
      `${JSON.stringify(Object.entries(question.query)[1])}: ${documents.map(({ rawId }) => rawId)}`,
    );
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(ANSWERS);
  for (const [name, question] of Object.entries(REFUSED)) {
    expect(await ask(server, question), name).toEqual({ success: false, error: expect.any(String) });
  }
}

describe.runIf(HAS_MONGOD)('a real MongoDB', () => {
  let mongod;
  beforeAll(async () => {
    mongod = await startMongod();
  });
  afterAll(() => mongod.stop());

  it('gives the recorded answers', async () => {
    const url = `${mongod.url}/shop`;
    const box = sandbox({ CONSOLE_TRACE_MONGODB_URL: url });
    await fillStore(box.cwd);
    await withTraces(box.cwd, (traces) => exportTracesToMongo(traces, url));
    await expectAnswers(await box.connect());
  });
});

it('SQLite gives the answers and the errors of a real MongoDB', async () => {
  const box = sandbox();
  await fillStore(box.logDir);
  await expectAnswers(await box.connect());
});
