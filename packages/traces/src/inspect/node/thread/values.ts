import { readData, UNKNOWN } from '../../../record/journal/data-properties.js';
import type { Records } from '../../../record/journal/records.js';
import type { Hit, Path, WatchOrder } from '../../protocol.js';
import type { Variable } from './scopes.js';

const MAX_LOCALS = 40;
const NOT_IN_SCOPE = '[not in scope]';

/** Gives one variable. It throws for one that is not yet set, or that V8 has not kept for this function. */
export type Reader = () => unknown;

/** Copies what a watch asks for. `readers` are those of `variables`, and `global` is their realm's. */
export function readValues(
  { paths }: WatchOrder,
  variables: readonly Variable[],
  readers: readonly Reader[],
  global: object,
  { snapshots, secrets }: Records,
): Pick<Hit, 'locals' | 'values'> {
  const known = new Map<string, unknown>();
  variables.forEach(({ name }, at) => {
    try {
      known.set(name, readers[at]!());
    } catch {
      // It counts as not in scope.
    }
  });
  const copy = (value: unknown, path: Path): unknown =>
    JSON.parse(snapshots.of(value, value !== UNKNOWN && path.some((step) => secrets.isName(step))));

  const copyPath = (path: Path): unknown => {
    const rootLength = path[1]?.startsWith('#') ? 2 : 1;
    const [name, steps] = [path.slice(0, rootLength).join('.'), path.slice(rootLength)];
    const isDeclared = variables.some((variable) => variable.name === name);
    const root = isDeclared ? known.get(name) : readData(global, name);
    const isFound = isDeclared ? known.has(name) : root !== undefined;
    return isFound && !steps.some((step) => step.startsWith('#'))
      ? copy(steps.reduce(follow, root), path)
      : NOT_IN_SCOPE;
  };
  // A plain call has no `this` worth showing.
  const hasThis = known.get('this') != null && known.get('this') !== global;
  const shown = variables
    .filter(({ name, isLocal }) => isLocal && known.has(name) && (hasThis || name !== 'this'))
    .slice(-MAX_LOCALS);
  const copyAll = (): Pick<Hit, 'locals' | 'values'> => ({
    values: paths.map(copyPath),
    locals: Object.fromEntries(shown.map(({ name }) => [name, copy(known.get(name), [name])])),
  });
  // The first time finds the secrets, which an earlier value may hold under another name.
  copyAll();
  return copyAll();
}

function follow(value: unknown, step: string): unknown {
  if (value === UNKNOWN) return value;
  if (value == null) return undefined;
  try {
    const length = /^-\d+$/.test(step) && readData(value, 'length');
    return readData(value, typeof length === 'number' ? length + Number(step) : step);
  } catch {
    // A module's export that is not yet set.
    return undefined;
  }
}
