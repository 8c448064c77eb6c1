import { openStore, openWriter } from '@console-mcp/storage';
import { importTraces } from '@console-mcp/traces';

export const START = Date.UTC(2026, 0, 5, 9, 30);

/** Six requests to a small shop, two of which fail, in the order in which their steps end. */
export function shopRecords() {
  const records = [];
  let count = 0;
  const step = (parentId, action, fields, body = () => {}) => {
    const id = `t${String(++count).padStart(2, '0')}`;
    const timestamp = START + count * 250;
    body(id);
    records.push({ rawId: id, parentId, rawTrace: { id, action, timestamp, ...fields, file: 'shop.js' } });
  };
  const call = (parentId, functionName, fields, body) =>
    step(parentId, 'functionCall', { functionName, ...fields }, body);

  const carts = [[3, 4.5], [10], [], [2, 2, 0.1], null, [7]];
  carts.forEach((prices, user) => {
    const message = prices === null ? 'No such cart' : prices.length === 0 ? 'Cart is empty' : null;
    const total = prices?.reduce((sum, price) => sum + price, 0);
    const outcome = message ? { error: { name: 'Error', message } } : { result: total };
    const params = [{ user, tags: user % 2 ? ['new', 'gift'] : [] }];
    call(null, 'checkout', { params, duration: 10.25 * (user + 1), ...outcome }, (checkout) => {
      call(checkout, 'getCart', {
        params: [user],
        duration: 1.1 + user,
        result: prices?.map((price) => ({ price })) ?? null,
      });
      step(checkout, 'argumentFlow', { functionName: 'sumPrices', index: 0, value: prices });
      call(checkout, 'sumPrices', { params: [prices], duration: 0.3, ...outcome }, (sum) => {
        step(sum, 'variableDeclaration', { variableName: 'total', value: 0, kind: 'let' });
        let running = 0;
        for (const price of prices ?? []) {
          step(sum, 'forOfLoop', { variableName: 'price', value: price, iterable: prices });
          step(sum, 'variableAssignment', { variableName: 'total', value: (running += price) });
        }
      });
      if (user > 0) return;
      step(checkout, 'templateLiteral', { expressions: [total], result: `Total: ${total}\n` });
      step(checkout, 'dataFlow', { object: 'cart', property: 'paid', operation: 'write', value: true });
      step(checkout, 'forLoop', { init: 'let i = 0', condition: 'i < 1', iteration: 0, variables: { i: 0 } });
      step(checkout, 'forInLoop', { variableName: 'key', value: 'user', iterable: { user } });
    });
  });
  return records;
}

const ODD_VALUES = [
  ...[undefined, null, 0, 1, -2.5, 2.675, '', 'a', 'Ab é😀', '\uffee', '12', true, false],
  ...[[], [1, 2], [2, 1], [null], ['a', 1], [[1, 2], 3], [[]]],
  ...[
    {},
    { b: 1 },
    { b: null },
    { b: [1, 2] },
    { b: 1, c: 2 },
    { c: 2, b: 1 },
    { b: { c: 1 } },
    { constructor: 'x' },
  ],
  ...[[{ b: 1 }, { b: 2 }], [{ b: 1 }, { c: 1 }], [[{ b: 1 }]], [{ b: [{ c: 1 }, { c: 2 }] }]],
];

/** Documents of another program, with a value of every kind in the field `odd`. */
export function oddDocuments() {
  return ODD_VALUES.map((odd, index) => {
    const id = `v${String(index).padStart(2, '0')}`;
    return {
      rawId: id,
      parentId: null,
      children: [],
      rawTrace: { id: `own-${id}`, action: 'probe', timestamp: index },
      odd,
    };
  });
}

export function record(dir, records, name = 'shop') {
  const writer = openWriter({ dir });
  writer.startRun({ name, command: 'node shop.js' }).appendTraces(records);
  writer.close();
}

export async function withTraces(dir, work) {
  const store = openStore({ dir });
  try {
    return await work(store.traces);
  } finally {
    store.close();
  }
}

export async function fillStore(dir) {
  record(dir, shopRecords());
  await withTraces(dir, (traces) =>
    importTraces(
      traces,
      oddDocuments().map((each) => `${JSON.stringify(each)}\n`),
    ),
  );
}
