import { BROWSER, readFields, readRequest, type Entry, type Sighting } from '@console-mcp/core';

/** What a line says of a request. */
export interface Logged {
  /** As in `GET /api/orders/7`. */
  request?: string;
  status?: number;
  id?: string;
  tookMs?: number;
}

/** An answered request, or the lines of one error. */
interface Event extends Logged {
  from: number;
  to: number;
  /** Where it began and ended, in epoch milliseconds. */
  span: [number, number];
}

export const UNSURE = 'unsure';

const MOST_APART_MS = 2000;
const NAMED =
  /\b(GET|POST|PUT|PATCH|DELETE|HEAD) +"?(?:https?:\/\/[^\s/"]+)?(\/[^\s"]{0,200}?)[:,.)]?(?=[\s"]|$)/;
const FIELD_NAMES = {
  method: /(?:^|[._])(?:request)?method$/i,
  target: /(?:^|[._])(?:url|uri|path|originalUrl)$/i,
  status: /(?:^|[._])status(?:_?code)?$/i,
  id: /(?:^|\.)req(?:uest)?[._]?id$/i,
};
/** uvicorn prints this after the request's access line. */
const FOLLOWS_REQUEST = /Exception in ASGI application$/;

/**
 * The request that caused the error on line `at`, or `UNSURE` if several failed near it and none is clearly the one.
 * `lacksEarlierLines` says that earlier lines are left out.
 */
export function findLoggedRequest(
  entries: readonly Entry[],
  at: number,
  error: Sighting,
  lacksEarlierLines: boolean,
): string | undefined {
  const logged = withStatuses(entries);
  const { request = readLogged(error.message).request, id } = logged[at]!;
  const named = request ?? (id && logged.find((other) => other.id === id && other.request)?.request);
  if (named) return named;

  const events = eventsIn(entries, logged, at, error);
  const own = events.findIndex(({ from, to }) => from <= at && at <= to);
  if (own < 0) return undefined;
  const isLinked = (earlier?: Event, later?: Event) =>
    earlier && later && later.span[0] - earlier.span[1] <= MOST_APART_MS && [earlier, later].every(isFailure);
  const before = isLinked(events[own - 1], events[own]) ? events[own - 1]! : undefined;
  // A page's error follows its request, with no click or load between them.
  if (error.part === BROWSER)
    return before && entries.slice(before.from, at).every(({ level }) => level === 'error')
      ? before.request
      : undefined;
  if (entries.slice(events[own]!.from, at + 1).some(({ message }) => FOLLOWS_REQUEST.test(message)))
    return before?.request ?? UNSURE;

  let [first, last] = [own, own];
  while (isLinked(events[first - 1], events[first])) first--;
  while (isLinked(events[last], events[last + 1])) last++;
  const sequence = events.slice(first, last + 1);
  if (sequence.some((event) => event.request))
    return pairInSequence(sequence, own - first, lacksEarlierLines && first === 0) ?? UNSURE;
  const above = logged[at - 1];
  const isJustAbove =
    above && Date.parse(entries[at]!.timestamp) - Date.parse(entries[at - 1]!.timestamp) <= MOST_APART_MS;
  return isJustAbove && above.status === undefined ? above.request : undefined;
}

/** Servers log a request either before its error or after it. Only where the two alternate is it clear which. */
function pairInSequence(
  sequence: readonly Event[],
  own: number,
  lacksEarlierLines: boolean,
): string | undefined {
  const requests = sequence.flatMap(({ request }) => request ?? []);
  const beside = sequence[own + 1]?.request ?? sequence[own - 1]?.request;
  const bursts = sequence.filter(
    ({ request }, at) => !request && (at === 0 || sequence[at - 1]!.request),
  ).length;
  if (new Set(requests).size === 1) return bursts <= requests.length ? beside : undefined;
  const alternate =
    sequence.length === 2 * requests.length &&
    sequence.every((event, at) => at === 0 || !event.request !== !sequence[at - 1]!.request);
  return alternate && !lacksEarlierLines ? sequence[own % 2 === 0 ? own + 1 : own - 1]!.request : undefined;
}

function isFailure({ request, status }: Event): boolean {
  return request === undefined || status! >= 500;
}

/** Adjacent error lines are one event, except that a new error right after the one at `at` begins another. */
function eventsIn(
  entries: readonly Entry[],
  logged: readonly Logged[],
  at: number,
  { traits, message: headline }: Sighting,
): Event[] {
  const ownEnd = at + (traits ? traits.to - traits.from : Infinity);
  const events: Event[] = [];
  let open: Event | undefined;
  entries.forEach(({ level, message, timestamp }, index) => {
    const { request, status, tookMs = 0 } = logged[index]!;
    const time = Date.parse(timestamp);
    const isOwn = index >= at && index <= ownEnd && (traits !== undefined || index === at);
    if (request && status) {
      events.push({ request, status, from: index, to: index, span: [time - tookMs, time] });
      open = undefined;
    } else if (status === undefined && (level === 'error' || isOwn) && message.trim() !== '') {
      const isAnother =
        open &&
        open.from <= at &&
        index > ownEnd &&
        open.to <= ownEnd &&
        /^\S/.test(message) &&
        !message.includes(headline);
      if (open && !isAnother && time - open.span[1] <= MOST_APART_MS) [open.to, open.span[1]] = [index, time];
      else events.push((open = { from: index, to: index, span: [time, time] }));
    } else if (message.trim() !== '') open = undefined;
  });
  return events;
}

/** Rails and Fastify log a request when it comes, and its status on a later line. */
export function withStatuses(entries: readonly Entry[]): Logged[] {
  const lines = entries.map(({ message }) => readLogged(message));
  return lines.map((line, at) => {
    if (line.request === undefined || line.status !== undefined) return line;
    const next = lines
      .slice(at + 1)
      .find((other) => other.id === line.id && (other.request ?? other.status) !== undefined);
    return { ...line, status: (next?.request ?? line.request) === line.request ? next?.status : undefined };
  });
}

export function readLogged(line: string): Logged {
  const fields = [...readFields(line).fields];
  const field = (kind: keyof typeof FIELD_NAMES, isValid: RegExp) =>
    fields
      .map(([name, value]) => FIELD_NAMES[kind].test(name) && String(value))
      .find((value) => value && isValid.test(value)) || undefined;
  const [, method = field('method', /^[A-Z]+$/), target = field('target', /^\/\S{0,200}$/)] =
    NAMED.exec(line) ?? [];
  const { status = field('status', /^[1-5]\d\d$/), duration_ms: tookMs } = readRequest(line) ?? {};
  return {
    request: method && target && `${method} ${target}`,
    status: status ? Number(status) : undefined,
    id: field('id', /./),
    tookMs,
  };
}
