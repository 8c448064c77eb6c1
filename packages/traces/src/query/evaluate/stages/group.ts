import { InputError } from '@console-mcp/core';
import {
  ACCUMULATORS,
  collecting,
  define,
  percentiles,
  type Accumulator,
  type AccumulatorName,
} from '../accumulators.js';
import { compileExpression, isOperatorCall, type Evaluate, type Scope } from '../expression.js';
import { integer } from '../operands.js';
import { compileOrder, Leaders } from '../order.js';
import { parseName } from '../paths.js';
import { checkArguments } from '../signatures.js';
import { compare, isDocument, keyOf, setField, show, type Document } from '../values.js';
import { drain, type Stage } from './stage.js';

interface Fold {
  input: Evaluate;
  accumulator: Accumulator;
}

const PICKS = ['$firstN', '$lastN', '$minN', '$maxN', '$top', '$bottom', '$topN', '$bottomN'];
const NAMES = [...Object.keys(ACCUMULATORS), '$count', '$median', '$percentile', ...PICKS];

export function compileGroup(specification: unknown, scope: Scope): Stage {
  if (!isDocument(specification) || !('_id' in specification)) {
    throw new InputError(`$group needs an _id (null for one group); got ${show(specification)}.`);
  }
  const idOf = compileId(specification._id, scope);
  const fields = Object.entries(specification)
    .filter(([name]) => name !== '_id')
    .map(([name, call]) => ({ name: parseName(name), ...compileField(name, call, scope) }));

  return (next) => {
    // A group is a position in these columns, which takes far less memory than an object each.
    const positions = new Map<unknown, number>();
    const ids: unknown[] = [];
    const columns = fields.map((field) => ({ ...field, states: [] as unknown[] }));
    function* results(): Generator<Document> {
      positions.clear();
      for (const [position, _id] of ids.entries()) {
        const result = { _id };
        for (const { name, accumulator, states } of columns) {
          setField(result, name, accumulator.finish(states[position]));
        }
        yield result;
      }
    }
    return {
      push(document) {
        const id = idOf(document) ?? null;
        const key = keyOf(id);
        let position = positions.get(key);
        if (position === undefined) {
          positions.set(key, (position = ids.push(id) - 1));
          for (const { accumulator, states } of columns) states.push(accumulator.start());
        }
        for (const { accumulator, input, states } of columns) {
          states[position] = accumulator.add(states[position], input(document));
        }
        return true;
      },
      end: () => drain(results(), next),
    };
  };
}

function compileId(id: unknown, scope: Scope): Evaluate {
  const parts = isDocument(id) && !isOperatorCall(id) ? Object.entries(id) : [];
  if (parts.some(([, part]) => typeof part === 'number' || typeof part === 'boolean')) {
    throw new InputError(
      `The _id of $group takes expressions, such as {"name":"$rawTrace.functionName"}; got ${show(id)}.`,
    );
  }
  // MongoDB gives null for a missing part if it is the only one, and else leaves it out.
  const [only, other] = parts;
  if (!only || other) return compileExpression(id, scope);
  const [name, evaluate] = [parseName(only[0]), compileExpression(only[1], scope)];
  return (document) => ({ [name]: evaluate(document) ?? null });
}

function compileField(field: string, call: unknown, scope: Scope): Fold {
  const [entry, other] = isDocument(call) ? Object.entries(call) : [];
  if (!entry || other || !NAMES.includes(entry[0]) || Array.isArray(entry[1])) {
    throw new InputError(
      `A field of $group has one accumulator of one argument, such as "n":{"$sum":1}; got ${show(field)}:${show(call)}. Accumulators: ${NAMES.join(', ')}.`,
    );
  }
  const [name, operand] = entry;
  if (name === '$count') {
    if (show(operand) !== '{}') throw new InputError(`$count in $group takes {}; got ${show(operand)}.`);
    return { input: () => 1, accumulator: ACCUMULATORS.$sum };
  }
  if (name in ACCUMULATORS) {
    return { input: compileExpression(operand, scope), accumulator: ACCUMULATORS[name as AccumulatorName] };
  }
  const named = checkArguments(name, operand).operand as Document;
  if (PICKS.includes(name)) return compilePick(name, named, scope);
  return {
    input: compileExpression(named.input, scope),
    accumulator: collecting((values) =>
      name === '$median' ? percentiles(values, [0.5])[0] : percentiles(values, named.p),
    ),
  };
}

/** The accumulators that keep the `n` values at one end of some order. */
function compilePick(name: string, { input, output, sortBy, n = 1 }: Document, scope: Scope): Fold {
  const limit = integer(name, compileExpression(n, scope)({}), 1);
  const valueOf = compileExpression(input === undefined ? output : input, scope);
  const order = sortBy === undefined ? undefined : compileOrder(sortBy);
  const byValue = name === '$minN' || name === '$maxN';
  const direction = /last|max|bottom/.test(name) ? -1 : 1;
  const compareKeys = order?.compare ?? compare;
  let arrivals = 0;
  return {
    input: (document) => document,
    accumulator: define<Leaders<unknown>>({
      start: () => new Leaders((a, b) => compareKeys(a, b) * direction, limit),
      add(leaders, document) {
        const value = valueOf(document as Document) ?? null;
        if (byValue && value === null) return leaders;
        leaders.add(order?.keysOf(document as Document) ?? [byValue ? value : arrivals++], value);
        return leaders;
      },
      finish(leaders) {
        const values = direction < 0 && !byValue ? leaders.items().reverse() : leaders.items();
        return name.endsWith('N') ? values : values[0];
      },
    }),
  };
}
