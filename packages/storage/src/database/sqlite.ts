import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as V8 from 'node:v8';
import type * as Vm from 'node:vm';
import type Driver from 'better-sqlite3';
import type { Database, Options } from 'better-sqlite3';
import { StoreError } from '../store-error.js';

// Compiled against Node 24.19 or later, better-sqlite3 12 aborts the process if one of its native objects is
// freed by a garbage collection that runs while no JavaScript does. So there we hold on to them all, and let
// go only during a collection that we start ourselves.
const FIRST_AFFECTED_MAJOR = 24;
const OBJECTS_PER_SWEEP = 2000;

type Maker = (this: object, ...parameters: unknown[]) => object;

const load = createRequire(import.meta.url);
const held = new Set<object>();
let tracked: WeakRef<object>[] = [];
let sweepAt = OBJECTS_PER_SWEEP;
let collectGarbage: (() => void) | undefined;

/** The one way to open a database. */
export function openSqlite(file: string, options?: Options): Database {
  const node = parseInt(process.versions.node);
  const manifest = load.resolve('better-sqlite3/package.json');
  const driver = parseInt((load(manifest) as { version: string }).version);
  if (driver >= 13 && node < 22) {
    const cure = 'Install Console MCP again with npm and this Node, or use Node 22 or later.';
    throw new StoreError('native_module', `better-sqlite3 ${driver} would crash Node ${node}. ${cure}`);
  }
  // Left to itself, the driver loads two more packages to search for this file.
  const built = join(manifest, '../build/Release/better_sqlite3.node');
  // Loaded only now, since the hook seldom opens a database.
  const Sqlite = load('better-sqlite3') as typeof Driver;
  const sqlite = new Sqlite(
    file,
    driver === 12 && existsSync(built) ? { nativeBinding: built, ...options } : options,
  );
  if (driver === 12 && node >= FIRST_AFFECTED_MAJOR) holdNativeObjects(sqlite);
  return sqlite;
}

function holdNativeObjects(sqlite: Database): void {
  // `pragma` and `transaction` prepare on the native handle, which lies under a private symbol.
  for (const symbol of Object.getOwnPropertySymbols(sqlite)) {
    const handle = hold(Reflect.get(sqlite, symbol) as object);
    afterEach(handle, 'prepare', (statement) => afterEach(hold(statement), 'iterate', hold));
  }
}

function afterEach(target: object, method: string, use: (made: object) => void): void {
  const make = Reflect.get(target, method) as Maker;
  const value: Maker = function (...parameters) {
    const made = make.apply(this, parameters);
    use(made);
    return made;
  };
  Object.defineProperty(target, method, { value, writable: true, configurable: true });
}

function hold(native: object): object {
  held.add(native);
  // A new WeakRef keeps its target until the current job ends, so the sweep has a job of its own.
  if (tracked.push(new WeakRef(native)) === sweepAt) setTimeout(sweep).unref();
  return native;
}

function sweep(): void {
  collectGarbage ??= exposeCollector();
  held.clear();
  collectGarbage();
  tracked = tracked.filter((reference) => {
    const native = reference.deref();
    return native && held.add(native);
  });
  sweepAt = tracked.length + OBJECTS_PER_SWEEP;
}

function exposeCollector(): () => void {
  // Loaded late, since the wrapper's start is spared every module that it can do without.
  (load('node:v8') as typeof V8).setFlagsFromString('--expose-gc');
  return (load('node:vm') as typeof Vm).runInNewContext('gc') as () => void;
}
