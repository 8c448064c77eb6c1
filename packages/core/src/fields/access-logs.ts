import { pattern } from '../pattern.js';
import { toMilliseconds } from './values.js';

export const REQUEST_FIELDS: readonly string[] = ['method', 'path', 'route', 'status', 'duration_ms'];

export interface Request {
  method?: string;
  /** Without its query. */
  path?: string;
  /** The path, with `:id` for each of its ids. */
  route?: string;
  status?: number;
  duration_ms?: number;
}

/** The lines before (-1) or after (1) a line, or the earlier line for which `requestBegunBy` gives this key. */
export type Direction = 1 | -1 | { request: string };

/** Other lines of the same run and part as the one being read, the nearest first. */
export type Neighbours = (direction: Direction) => Iterable<string>;

export const HTTP_METHOD: RegExp = /GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS/;
const TARGET = /(?:https?:\/\/[^\s/"]+)?(?<path>\/[^\s"?]*)[^\s"]*/;
const TOOK = /\d+\.?\d* ?(?:ns|[uµμ]s|ms|s)\b/;

/** The request comes first in the common and combined formats, morgan, Django, uvicorn and their kin. */
const REQUEST_FIRST = pattern`\b(?<method>${HTTP_METHOD}) +${TARGET}(?: HTTP\/[\d.]+)?"? +(?:(?:-|->|→) )?(?<status>[1-5]\d\d)(?![\w.])(?<rest>.*)`;
const GIN = pattern`\| *(?<status>[1-5]\d\d) *\| *(?<took>[\d.hmnuµμs]+) *\|[^|]*\| *(?<method>${HTTP_METHOD}) +"?${TARGET}`;
const STARTED = pattern`^(?<tags>.*?)\bStarted (?<method>${HTTP_METHOD}) "${TARGET}"`;
const COMPLETED = pattern`^(?<tags>.*?)\bCompleted (?<status>[1-5]\d\d) [\w ']{0,40}?in (?<took>${TOOK})`;
const MAY_BE_REQUEST = pattern`(?:${HTTP_METHOD}) |Completed `;
const DURATION = pattern`(?<![\w.])${TOOK}`;
/** nginx's `$request_time`, in seconds. */
const SECONDS = /" (\d+\.\d{3})(?: |$)/;
const ID = /^(?:\d+|(?=.*\d)[\da-f-]{6,}|(?=.*\d.*\d)[\w-]{8,}|[a-z]+[-_]\d+|.+(?:@|%40).+)$/i;
const MAX_READ_CHARS = 8000;
const MAX_LINES_APART = 1000;

/** The request that a line of an access log tells of. */
export function readRequest(line: string, neighbours?: Neighbours): Request | undefined {
  if (!MAY_BE_REQUEST.test(line)) return undefined;
  const text = line.slice(0, MAX_READ_CHARS);
  const found = (REQUEST_FIRST.exec(text) ?? GIN.exec(text))?.groups ?? readRails(text, neighbours);
  if (!found) return undefined;
  const { method, path, status, rest = '' } = found;
  const seconds = SECONDS.exec(rest)?.[1];
  const took = found.took ?? DURATION.exec(rest.replace(/"[^"]*"/g, ''))?.[0] ?? (seconds && `${seconds}s`);
  return {
    method,
    path,
    route: path && routeOf(path),
    status: status === undefined ? undefined : Number(status),
    duration_ms: took ? toMilliseconds(took) : undefined,
  };
}

export function routeOf(path: string): string {
  return path.replace(/[^/.]{1,200}/g, (piece) => (ID.test(piece) ? ':id' : piece));
}

/** Rails writes a request on two lines. It is counted on its last one, which is the first if it never ends. */
function readRails(text: string, neighbours: Neighbours | undefined): Record<string, string> | undefined {
  const read = (line: string) =>
    /Started |Completed /.test(line) ? (COMPLETED.exec(line) ?? STARTED.exec(line))?.groups : undefined;
  const own = read(text);
  if (!own) return undefined;
  const requestId = (tags = '') => /\[[\w-]{8,}\] (?=(?:\[[^\]]*\] )*$)/.exec(tags.slice(-300))?.[0];
  const id = requestId(own.tags);
  let distance = 0;
  for (const line of neighbours?.(own.status ? -1 : 1) ?? []) {
    if (++distance > MAX_LINES_APART) break;
    const other = read(line);
    if (!other || requestId(other.tags) !== id) continue;
    if (Boolean(other.status) === Boolean(own.status)) break;
    return own.status ? { ...other, ...own } : undefined;
  }
  return own;
}
