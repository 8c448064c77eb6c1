import type { Columns } from '../journal/columns.js';
import { createStamp } from './stamp.js';

type CallSite = NodeJS.CallSite;
type Formatter = (error: Error, sites: CallSite[]) => unknown;
type Methods = Record<string, (this: unknown) => unknown>;

const { apply, defineProperty, getPrototypeOf, ownKeys } = Reflect;
const { replace } = String.prototype;
const MainError = Error;
/** Node's own, which applies source maps where they are enabled. */
const formatAsNode: Formatter = Error.prepareStackTrace;
/** For each corrected frame, the engine's. */
const originals = createStamp<CallSite>();
/** A program may save the formatter that it finds and put it back, so ours must be known again. */
const wrappers = createStamp<true>();

/** Makes one context's stack traces give the columns that modules had before they got probes. */
export function restoreColumns(error: ErrorConstructor, columns: Columns): void {
  const wrap = (theirs: Formatter | undefined): Formatter => {
    const ours: Formatter = function (this: unknown, thrown, sites) {
      // Node.js falls back on the main context's.
      const format =
        theirs ?? (error === MainError ? undefined : MainError.prepareStackTrace) ?? formatAsNode;
      const forSourceMap = format === formatAsNode && process.sourceMapsEnabled;
      const restored: CallSite[] = [];
      for (let index = 0; index < sites.length; index++)
        if (!isOurs(sites[index]!)) restored[restored.length] = restore(sites[index]!, columns, forSourceMap);
      return apply(format, this, [thrown, restored]);
    };
    wrappers.set(ours, true);
    return ours;
  };
  let current = wrap(error.prepareStackTrace);
  defineProperty(error, 'prepareStackTrace', {
    configurable: true,
    get: () => current,
    set(format: Formatter | undefined) {
      current = typeof format !== 'function' ? wrap(undefined) : wrappers.get(format) ? format : wrap(format);
    },
  });
}

/** The recorder's own frames, and the one that its async hooks put under each callback. */
function isOurs(site: CallSite): boolean {
  const file = site.getFileName?.();
  return (
    file === __filename ||
    (file === 'node:internal/async_hooks' && site.getFunctionName() === 'callbackTrampoline')
  );
}

function restore(given: CallSite, columns: Columns, forSourceMap: boolean): CallSite {
  const site = originals.get(given) ?? given;
  // A formatter that calls the one before it may pass frames of its own making, whose columns are already right.
  if (getPrototypeOf(site)?.constructor?.name !== 'CallSite') return site;
  const file = site.getFileName();
  const line = site.getLineNumber();
  const column = site.getColumnNumber();
  const before = file && line && column ? columns.beforeProbes(file, line, column, forSourceMap) : column;
  return before === column ? site : withColumn(site, `:${line}:${column}`, `:${line}:${before}`, before!);
}

/** The methods lie on the prototype, where source-map-support looks for them. */
function withColumn(site: CallSite, place: string, rightPlace: string, column: number): CallSite {
  const methods: Methods = {};
  const names = ownKeys(getPrototypeOf(site)!) as string[];
  for (let index = 0; index < names.length; index++)
    methods[names[index]!] = () => apply((site as unknown as Methods)[names[index]!]!, site, []);
  methods.getColumnNumber = () => column;
  methods.toString = () => apply(replace, `${site}`, [place, rightPlace]);
  const copy = { __proto__: methods } as unknown as CallSite;
  originals.set(copy, site);
  return copy;
}
