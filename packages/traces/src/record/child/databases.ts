import { errorMonitor, EventEmitter } from 'node:events';
import { types } from 'node:util';
import type { Dialect } from '../journal/statement.js';
import { context } from './context.js';
import { intercept, type Method } from './intercept.js';
import { beginOperation, type End } from './operation.js';
import { watchPromise } from './promises.js';
import type { Recorder } from './recorder.js';
import { createStamp } from './stamp.js';

/** What pg and mysql2 take in place of a statement's text. */
interface Query {
  text?: unknown;
  sql?: unknown;
  values?: unknown;
  /** A mysql2 pool hands its connection a command that has its callback already. */
  onResult?: Method;
}

type Hook = (recorder: Recorder, prototype: object) => void;

const { apply, getPrototypeOf, set } = Reflect;
const { hasOwn } = Object;
const { isPromise } = types;
const { Error } = globalThis;
const hooked = createStamp<true>();

/** By the file that exports the class. mysql2 has channels, but subscribing to them makes it swallow `error` events. */
const HOOKS: Record<string, Hook | undefined> = {
  __proto__: null as never,
  'pg/lib/client.js': (recorder, client) => hookQueries(recorder, client, 'query', 'postgres'),
  'pg-pool/index.js': (_, pool) => hookWaiting(pool, 'connect'),
  'mysql2/lib/base/connection.js': hookMysql,
  'mysql2/lib/base/pool.js': (_, pool) => hookWaiting(pool, 'getConnection'),
  // Before version 3.12.
  'mysql2/lib/connection.js': hookMysql,
  'mysql2/lib/pool.js': (_, pool) => hookWaiting(pool, 'getConnection'),
  'better-sqlite3/lib/index.js': hookSqlite,
};

/** Records the statements of a module that has just loaded, if it is part of a known driver. */
export function hookDatabase(recorder: Recorder, path: string, exported: unknown): void {
  if (typeof exported !== 'function') return;
  recorder.guard(() => HOOKS[recorder.journal.pathInPackages(path)]?.(recorder, exported.prototype));
}

function hookMysql(recorder: Recorder, connection: object): void {
  hookQueries(recorder, connection, 'query', 'mysql');
  hookQueries(recorder, connection, 'execute', 'mysql');
}

/** A query ends by a callback, a promise or an event. */
function hookQueries(recorder: Recorder, prototype: object, name: string, dialect: Dialect): void {
  if (!hasOwn(prototype, name)) return;
  intercept(prototype, name, (theirs, self, args) => {
    const query = (typeof args[0] === 'string' ? { text: args[0] } : (args[0] ?? {})) as Query;
    const text = query.text ?? query.sql;
    if (typeof text !== 'string') return apply(theirs, self, args);
    const values = (typeof args[1] === 'function' ? undefined : args[1]) ?? query.values;
    const end = beginOperation(recorder, (operations, at) => operations.statement(dialect, text, values, at));
    const last = args.length - 1;
    const hasCallback = typeof args[last] === 'function';
    if (hasCallback) args[last] = forCaller(args[last] as Method, end);
    else if (query.onResult) query.onResult = forCaller(query.onResult, end);
    const result = attempt(recorder, theirs, self, args, (error) => end(true, error));
    if (hasCallback || query.onResult) return result;
    if (isPromise(result))
      watchPromise(result, (threw, value, time) => end(threw, threw ? value : '', time), recorder.onWaiting);
    else if (result instanceof EventEmitter)
      result.on(errorMonitor, (error) => end(true, error)).on('end', () => end(false));
    else end(false);
    return result;
  });
}

/** A pool hands a connection to the next in line during the work of the one who has released it. */
function hookWaiting(pool: object, name: string): void {
  if (!hasOwn(pool, name)) return;
  intercept(pool, name, (theirs, self, args) => {
    if (typeof args[0] === 'function') args[0] = forCaller(args[0] as Method);
    return apply(theirs, self, args);
  });
}

/** The callback, to be run on behalf of whoever is running now. */
function forCaller(callback: Method, end?: End): Method {
  const caller = context.current;
  return function (this: unknown, ...args) {
    end?.(!!args[0], args[0] || '');
    const outer = context.current;
    context.current = caller;
    // If it throws, the caller stays current and gets the blame.
    const result: unknown = apply(callback, this, args);
    context.current = outer;
    return result;
  };
}

function hookSqlite(recorder: Recorder, database: object): void {
  const begin = (text: unknown, values?: unknown): End =>
    beginOperation(recorder, (operations, at) => operations.statement('sqlite', text as string, values, at));
  const hookRun = (owner: object, name: string): void =>
    intercept(owner, name, (theirs, self, args) => {
      const values = args.length > 1 || typeof args[0] !== 'object' ? args : args[0];
      const end =
        owner === database
          ? begin(args[0])
          : begin((self as { source?: string })?.source, args.length > 0 ? values : undefined);
      const result = attempt(recorder, theirs, self, args, (error) => end(true, error));
      end(false);
      return result;
    });
  hookRun(database, 'exec');
  intercept(database, 'prepare', (theirs, self, args) => {
    const prepared = attempt(recorder, theirs, self, args, (error) => begin(args[0])(true, error));
    // The class of statements is not exported.
    const statement = getPrototypeOf(prepared as object)!;
    if (hooked.get(statement)) return prepared;
    hooked.set(statement, true);
    hookRun(statement, 'run');
    hookRun(statement, 'get');
    hookRun(statement, 'all');
    return prepared;
  });
}

/** Sees an error on its way out of a driver. Its stack is to be as long as ever once our two frames are left out. */
function attempt(
  recorder: Recorder,
  theirs: Method,
  self: unknown,
  args: unknown[],
  onError: (error: unknown) => void,
): unknown {
  const limit = Error.stackTraceLimit;
  try {
    if (limit > 0) set(Error, 'stackTraceLimit', limit + 2);
    return unquoted(apply(theirs, self, args), 'node-do-not-add-exception-line');
  } catch (error) {
    onError(error);
    recorder.driverError = error;
    throw unquoted(error, 'node-do-not-add-exception-line');
  } finally {
    set(Error, 'stackTraceLimit', limit);
  }
}

/** Above an uncaught error, Node.js quotes no line that holds these words. A comment would not outlast the bundler. */
const unquoted: (value: unknown, words: string) => unknown = (value) => value;
