import type { Journal } from '../journal/journal.js';

type Formatter = (error: Error, sites: NodeJS.CallSite[]) => unknown;
type Methods = Record<string, (this: unknown) => unknown>;

const { apply, defineProperty, getPrototypeOf, ownKeys } = Reflect;
const { toString: errorToString } = Error.prototype;
const corrected = new WeakSet<NodeJS.CallSite>();

/** Makes one context's stack traces give the columns that an evaluated module had before it got probes. */
export function restoreColumns(error: ErrorConstructor, { evaluated }: Journal): void {
  const restored = (site: NodeJS.CallSite): NodeJS.CallSite => {
    if (corrected.has(site)) return site;
    const [file, line, column] = [site.getFileName(), site.getLineNumber(), site.getColumnNumber()];
    const before = file && line && column ? evaluated.columnBeforeProbes(file, line, column) : column;
    return before === column ? site : withColumn(site, `:${line}:${column}`, `:${line}:${before}`, before!);
  };
  // A program may save what it finds here and put it back, so each of ours stands for one of its own.
  const theirs = new WeakMap<object, Formatter | undefined>();
  const wrap = (format: Formatter | undefined): Formatter => {
    const ours: Formatter = function (this: unknown, thrown, sites) {
      // Node.js falls back on the main context's.
      return apply(format ?? (error === Error ? undefined : Error.prepareStackTrace) ?? formatAsNode, this, [
        thrown,
        sites.map(restored),
      ]);
    };
    theirs.set(ours, format);
    return ours;
  };
  let current = wrap(error.prepareStackTrace);
  defineProperty(error, 'prepareStackTrace', {
    configurable: true,
    get: () => current,
    set(format: Formatter | undefined) {
      current = typeof format !== 'function' ? wrap(undefined) : theirs.has(format) ? format : wrap(format);
    },
  });
}

/** The methods lie on the prototype, where source-map-support looks for them. */
function withColumn(
  site: NodeJS.CallSite,
  place: string,
  rightPlace: string,
  column: number,
): NodeJS.CallSite {
  const methods: Methods = {};
  for (const name of ownKeys(getPrototypeOf(site)!) as string[])
    methods[name] = () => apply((site as unknown as Methods)[name]!, site, []);
  methods.getColumnNumber = () => column;
  methods.toString = () => `${site}`.replace(place, rightPlace);
  const copy = { __proto__: methods } as unknown as NodeJS.CallSite;
  corrected.add(copy);
  return copy;
}

function formatAsNode(error: Error & { code?: string }, sites: NodeJS.CallSite[]): string {
  const isNodeError = ownKeys(error).some(
    (key) => typeof key === 'symbol' && key.description === 'kIsNodeError',
  );
  const headline = isNodeError
    ? `${error.name} [${error.code}]: ${error.message}`
    : apply(errorToString, error, []);
  return [headline, ...sites].join('\n    at ');
}
