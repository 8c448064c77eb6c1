import type { Debugger } from 'node:inspector';
import type { WatchOrder } from '../../protocol.js';
import type { OwnDebugger } from './debugger.js';
import { Scopes, type Scope } from './scopes.js';
import type { Script } from './script.js';

/** V8 lists no more places than this at once. */
const PAGE = 1000;

/** A place at which a line begins to run. */
export interface Spot extends Pick<Scope, 'function' | 'variables'> {
  location: Debugger.Location;
}

/**
 * The first place on the line in each function that has one: `app.get('/', (req) => list(req))` has two. V8 alone
 * would slide a breakpoint on to the next line with code. Undefined if the script does not hold the file.
 */
export function findSpots(
  v8: OwnDebugger,
  script: Script,
  { file, line, paths }: WatchOrder,
): { spots: Spot[]; nearest?: number } | undefined {
  const range = script.rangeOf(file);
  const { scriptId } = script.parsed;
  const text = range && v8.post<Debugger.GetScriptSourceReturnType>('Debugger.getScriptSource', { scriptId });
  if (!range || !text) return undefined;
  let scopes: Scopes;
  try {
    scopes = new Scopes(script, text.scriptSource);
  } catch {
    // Syntax that only V8 knows. Such a file runs untraced too, with a notice.
    return undefined;
  }
  const distance = (other: number): number => Math.abs(other - line - 0.25);
  const candidates = listLocations(v8, scriptId, range)
    .flatMap((location) => {
      const place = script.placeOf(location);
      return place?.file === file ? { location, line: place.line } : [];
    })
    // The line itself comes first, and the next line before the previous.
    .sort((a, b) => distance(a.line) - distance(b.line));

  const spots = new Map<object, Spot>();
  for (const { location, line: at } of candidates) {
    if (at !== line && spots.size > 0) break;
    const scope = scopes.at(location);
    if (!scope || spots.has(scope.owner)) continue;
    if (at !== line) return { spots: [], nearest: at };
    const variables = scope.variables.filter(
      ({ name, isLocal }) => isLocal || paths.some(([first]) => first === name.split('.')[0]),
    );
    spots.set(scope.owner, { location, function: scope.function, variables });
  }
  return { spots: [...spots.values()] };
}

function listLocations(v8: OwnDebugger, scriptId: string, [from, to]: [number, number]): Debugger.Location[] {
  const all: Debugger.Location[] = [];
  const end = { scriptId, lineNumber: to, columnNumber: 0 };
  for (let start = { ...end, lineNumber: from }; ;) {
    const { locations = [] } =
      v8.post<Debugger.GetPossibleBreakpointsReturnType>('Debugger.getPossibleBreakpoints', { start, end }) ??
      {};
    all.push(...locations);
    if (locations.length < PAGE) return all;
    const { lineNumber, columnNumber = 0 } = locations.at(-1)!;
    start = { scriptId, lineNumber, columnNumber: columnNumber + 1 };
  }
}
