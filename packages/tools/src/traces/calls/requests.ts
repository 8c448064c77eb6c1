import { groupBy, routeOf } from '@console-mcp/core';
import { inline, plural } from '../../render/text.js';
import { DEFAULT_LIMIT, withDepth, type Answer, type TreeOptions } from './questions.js';
import { nameOf, tally, type Call, type RecordedCalls } from './recorded.js';
import { nameOfRequest } from './request-of.js';
import { treeAround, type Extent } from './tree.js';

const REQUESTS_CONSULTED = 20_000;
const PRINTS_CONSULTED = 2000;
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'];
/** Middleware nests, so a request's tree is deep and narrow. */
const WHOLE: Extent = { depth: 12, room: 14, callers: 0, earlier: 0 };
const SHORT: Extent = { ...WHOLE, room: 7 };
/** As in `/orders/:id`, `/orders/{id}`, `/orders/[id]` and `/orders/*`. */
const PLACEHOLDER = /^[:{[<*]/;

/** The failed and the slowest requests that match, of the last build that has any. */
export function aboutRequest(
  recorded: RecordedCalls,
  text: string,
  options: TreeOptions,
): Answer | undefined {
  const { requests, isWholeRoute } = findRequests(recorded, text);
  const { build } = requests[0] ?? {};
  if (requests.length === 0) return undefined;

  // An error may be printed after the response.
  const prints = recorded.latest({ action: ['printedError'], has: ['requestId'] }, PRINTS_CONSULTED);
  const printing = new Set([...prints].map(({ requestId }) => requestId));
  const failed = requests.filter(
    (one) => one.failed ?? (one.duration === undefined || printing.has(one.requestId)),
  );
  const kinds = [...groupBy(failed, (one) => `${nameOf(one)} ${endingOf(one)}`).values()].map(
    ([one]) => one!,
  );
  const slow = requests
    .filter(({ duration }) => duration !== undefined)
    .sort((a, b) => b.duration! - a.duration!);
  const limit = options.limit ?? DEFAULT_LIMIT;
  const chosen = new Set([...kinds.slice(0, Math.max(1, limit - 1)), ...slow.slice(0, 1)]);
  // More of the same are shown only on request.
  const shown = [...new Set([...chosen, ...(options.limit ? [...failed, ...slow] : [])])].slice(0, limit);

  const names = new Set(requests.map(nameOf));
  const hot = recorded
    .summaries('httpRequest')
    .filter((one) => one.build === build && names.has(nameOf(one)));
  const endings = [...tally(requests.map(endingOf))]
    .map(([ending, count]) => `${count} ${ending}`)
    .join(', ');
  const total = isWholeRoute
    ? Math.max(
        requests.length,
        hot.reduce((sum, { calls }) => sum + calls, 0),
      )
    : requests.length;
  const subject = inline([...(isWholeRoute ? names : new Set(requests.map(nameOfRequest)))].join(', '), 120);
  const part = total > requests.length ? `, which is hot. Of ${requests.length} that are kept` : '';
  return {
    summary: `${plural(total, 'request')} to ${subject}${part}: ${endings}. ${failed.length > 0 ? 'Those with errors, and the slowest' : 'The slowest'}:`,
    build,
    trees: shown.map((one, index) =>
      treeAround(recorded, one, withDepth(index === 0 ? WHOLE : SHORT, options)),
    ),
  };
}

/** The latest first. If no request had exactly this path or query, all those of its route are given. */
function findRequests(recorded: RecordedCalls, text: string): { requests: Call[]; isWholeRoute: boolean } {
  const [, verb, target = '', query] =
    /^(?:([a-z]+)\s+)?(?:\w+:\/\/[^/?]*|[\w.]+:\d+)?([^?#\s]*)(\?[^#\s]*)?/i.exec(text.trim())!;
  const methods = verb ? [verb.toUpperCase()] : METHODS;
  const path = `/${target.replace(/^\//, '')}`;
  const wanted = segmentsOf(routeOf(path));
  const isMeant = (one: Call): boolean => {
    const own = segmentsOf(routeOf(`${one.path}`));
    return (
      (!verb || one.method === methods[0]) &&
      own.length === wanted.length &&
      own.every((segment, at) => segment === wanted[at] || PLACEHOLDER.test(segmentsOf(path)[at]!))
    );
  };
  const read = (functionName?: string[]): Call[] => {
    const found = [...recorded.latest({ action: ['httpRequest'], functionName }, REQUESTS_CONSULTED)].filter(
      isMeant,
    );
    return found.filter(({ build }) => build === found[0]!.build);
  };
  const hasPlaceholder = segmentsOf(path).some((segment) => PLACEHOLDER.test(segment));
  const route = hasPlaceholder ? '' : routeOf(path).replace(/(?<=.)\/$/, '');
  const indexed = route ? read(methods.flatMap((one) => [`${one} ${route}`, `${one} ${route}/`])) : [];
  const ofRoute = indexed.length > 0 ? indexed : read();
  const ofPath = ofRoute.filter((one) => one.path === path);
  const ofQuery = query ? ofPath.filter((one) => one.query === query) : [];
  const requests = [ofQuery, ofPath].find(({ length }) => length > 0) ?? ofRoute;
  return { requests, isWholeRoute: requests.length === ofRoute.length };
}

function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

function endingOf({ status, aborted, crashed, duration }: Call): string {
  return crashed ? 'crashed' : aborted ? 'aborted' : duration === undefined ? 'not ended' : `gave ${status}`;
}
