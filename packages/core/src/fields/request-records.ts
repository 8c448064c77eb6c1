import { HTTP_METHOD, routeOf, type Neighbours, type Request } from './access-logs.js';
import { toNumber, unitOf } from './values.js';

/** A field of JSON, of JSON within a JSON string, or of logfmt. Seeking one costs far less than parsing its record. */
function field(name: string, value: string): RegExp {
  return new RegExp(String.raw`(?<![^\s".])(${name})(?:\\?": ?|=)(?:\\?")?(${value})`);
}

const ID = field('[rR]eq(?:uest)?[._-]?(?:id|Id|ID)', String.raw`[\w.:/+=-]{1,200}`);
const VERB = field('method', HTTP_METHOD.source);
const TARGET = field('url|uri|path', String.raw`[^\s"?\\]{1,2000}`);
const STATUS = field('status(?:_code|Code)?', String.raw`[1-5]\d\d\b`);
const TOOK = field(
  '(?:response_?[tT]ime|duration|elapsed|latency|took)(?:_[mun]?s|Ms)?',
  String.raw`\d[\w.µμ]{0,40}`,
);
/** Each worker of a server counts its requests from `req-1`. pino-pretty writes the pid as `(7358): `. */
const WORKER = /"pid":\d+(?:,"hostname":"[^"]*")?| \(\d+\): /;
/** A handler may log the status and duration of a call of its own, which is not the end of its request. */
const ENDING =
  /"res(?:ponse)?\\?":|response_?time|request[ _](?:complete|finish|end|done)|(?:complete|finishe)d request/i;

/**
 * The request that a record ends, by giving its status and duration. The method and path are its own, or from the earlier
 * record with the same request id. The other records of a request give none, so that it is counted once.
 */
export function readRequestEnd(line: string, neighbours?: Neighbours): Request | undefined {
  const status = STATUS.exec(line)?.[2];
  const took = status === undefined ? null : TOOK.exec(line);
  if (!took) return undefined;
  let target = readMethodAndPath(line);
  if (!target) {
    const request = ENDING.test(line) ? keyOf(line) : undefined;
    if (request === undefined) return undefined;
    const [start] = neighbours?.({ request }) ?? [];
    if (start !== undefined) target = readMethodAndPath(start);
  }
  return {
    method: target?.method,
    path: target?.path,
    route: target && routeOf(target.path),
    status: Number(status),
    duration_ms: toDuration(took[1]!, took[2]!),
  };
}

/** The key of the request that a record begins. A store looks the record up by it, for `Neighbours`. */
export function requestBegunBy(line: string): string | undefined {
  return readMethodAndPath(line) && !STATUS.test(line) ? keyOf(line) : undefined;
}

function keyOf(line: string): string | undefined {
  const id = ID.exec(line)?.[2];
  return id && `${id} ${WORKER.exec(line)?.[0] ?? ''}`;
}

/** A whole URL is that of a call to another server. */
function readMethodAndPath(line: string): { method: string; path: string } | undefined {
  const method = VERB.exec(line)?.[2];
  const path = method && TARGET.exec(line)?.[2];
  return method && path?.startsWith('/') ? { method, path } : undefined;
}

/** A bare `duration` is in seconds for some programs and in milliseconds for others. */
function toDuration(name: string, value: string): number | undefined {
  const isBare = !Number.isNaN(Number(value));
  if (isBare && !/^responseTime$|s$/.test(name)) return undefined;
  const ms = toNumber(value) * (isBare ? unitOf(name) : 1);
  return Number.isNaN(ms) ? undefined : ms;
}
