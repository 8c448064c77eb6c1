import { createRequire } from 'node:module';
import { expect, it, onTestFinished } from 'vitest';
import { compileExpression, NO_VARIABLES } from '../../packages/traces/src/query/evaluate/expression.js';
import { ROOT } from '../support/apps.js';
import { HAS_MONGOD, startMongod } from '../support/mongod.js';
import { operatorCases, UNCOVERED } from './operator-cases.js';

const driver = createRequire(`${ROOT}/packages/traces/`)('mongodb');
const EACH = Number(process.env.OPERATOR_CASES ?? 20);
/** MongoDB takes no 32-bit integer as a date, and would split a character here. */
const LENIENT = /^\{"\$toDate":\[\{"\$literal":-?\d+\}|replaceAll.*é.*"find":\{"\$literal":""/;

/** Two libraries' sines differ in the last digit, and a set has no order. */
function shown(value, name) {
  const plain = (_, item) => {
    if (item?._bsontype) item = Number(item.toString());
    return typeof item === 'number'
      ? Number.isFinite(item)
        ? Number(item.toPrecision(14))
        : `${item}`
      : item;
  };
  const isSet = name.startsWith('$set') && Array.isArray(value);
  if (value instanceof Date) return `date ${value.getTime()}`;
  return (
    JSON.stringify(
      isSet
        ? value.map((item) => JSON.stringify(item)).sort()
        : value?._bsontype
          ? Number(`${value}`)
          : value,
      plain,
    ) ?? 'missing'
  );
}

it('has cases for every operator that gives a fixed result', () => {
  expect(UNCOVERED.sort()).toEqual(['$function', '$rand', '$sampleRate', '$toHashedIndexKey']);
});

it.runIf(HAS_MONGOD)(
  'gives the result of a real MongoDB for every operator, or refuses it by name',
  async () => {
    const mongod = await startMongod();
    onTestFinished(() => mongod.stop());
    const client = new driver.MongoClient(mongod.url);
    onTestFinished(() => client.close());
    const differences = [];
    const cases = new Map(operatorCases(EACH).map((one) => [JSON.stringify(one), one]));
    for (const [text, expression] of cases) {
      const [name] = Object.keys(expression);
      const pipeline = [{ $documents: [{}] }, { $project: { value: expression } }];
      const theirs = await client
        .db('any')
        .aggregate(pipeline)
        .toArray()
        .then(
          ([{ value }]) => shown(value, name),
          () => 'error',
        );
      let ours;
      try {
        ours = shown(compileExpression(expression, NO_VARIABLES)({}), name);
      } catch ({ message }) {
        if (message.includes(name) && message.includes('MongoDB of your own')) continue;
        ours = 'error';
      }
      // Of a null and a faulty argument, either may be met first.
      if (/null|missing/.test(text) && (theirs === 'error' || (ours === 'error' && theirs === 'null')))
        continue;
      if (theirs === 'error' && LENIENT.test(text)) continue;
      if (ours !== theirs)
        differences.push(`${text.replace(/\{"\$literal":(.*?)\}(?=[,\]}])/g, '$1')}: ${ours}, not ${theirs}`);
    }
    expect(differences.slice(0, 20)).toEqual([]);
  },
  300_000,
);
