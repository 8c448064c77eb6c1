import { routeOf, type ErrorGroup, type FailedRequest } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { AFTER_RESPONSE_MS } from '@console-mcp/traces';
import { printWindowOf, printOf } from './printed.js';
import { CLOCK_SLACK_MS, endOf, RecordedCalls, type Call } from './recorded.js';
import { placesIn, throwersOf } from './thrown.js';

const FAILURES_CONSULTED = 2000;
const OVERLAPS_CONSULTED = 50;
/** The headline that a line of an access log gets. */
const ACCESS_LINE = /^HTTP (5\d\d) for (\S+) (\/\S*)$/;

/** The traced request in which an error last occurred, if that is certain. The wrapper keeps it under `id`. */
export async function requestOf(
  store: Store,
  group: ErrorGroup,
): Promise<{ id: string; name: string } | undefined> {
  const recorded = new RecordedCalls(store.traces, { processId: [group.process_id] });
  const request = await findTracedRequest(store, recorded, group);
  return request && { id: request.requestId!, name: nameOfRequest(request) };
}

export async function findTracedRequest(
  store: Store,
  recorded: RecordedCalls,
  group: ErrorGroup,
): Promise<Call | undefined> {
  if ([...recorded.latest({ action: ['httpRequest'] }, 1)].length === 0) return undefined;
  if (ACCESS_LINE.test(group.message)) return requestInAccessLog(recorded, group);
  const print = printOf(recorded, group);
  const printer = print?.requestId ? recorded.requestAbove(print) : undefined;
  // A queue worker's output is attributed to the request that started the worker, which may be over by then.
  const wasOver = printer?.duration !== undefined && endOf(printer) + CLOCK_SLACK_MS < print!.timestamp;
  if (printer && !wasOver) return printer;
  const thrower = await requestThatThrew(store, recorded, group);
  if (!printer || (thrower && thrower.id !== printer.id)) return thrower;
  const failures = recorded.latest(
    { action: ['httpRequest'], has: ['failed'], maxTime: print!.timestamp },
    OVERLAPS_CONSULTED,
  );
  const hasOtherFailure = [...failures].some(
    (one) => one.duration === undefined || endOf(one) + CLOCK_SLACK_MS >= print!.timestamp,
  );
  return hasOtherFailure ? undefined : printer;
}

/** A logger may print later, outside any request. Then only the stack ties the error to a call. */
async function requestThatThrew(
  store: Store,
  recorded: RecordedCalls,
  group: ErrorGroup,
): Promise<Call | undefined> {
  if (placesIn(group.text).length === 0) return undefined;
  const [thrower, ...others] = await throwersOf(store, recorded, group);
  if (!thrower || others.length > 0 || endOf(thrower) < printWindowOf(group).minTime) return undefined;
  const request = recorded.requestAbove(thrower);
  const isOver = request?.duration !== undefined && endOf(thrower) > endOf(request) + AFTER_RESPONSE_MS;
  return isOver ? undefined : request;
}

/** For each route that failed with this error's message, thrown in the same file: the latest such request. */
export function otherRequestsOf(store: Store, { process_id, message, text }: ErrorGroup): FailedRequest[] {
  const recorded = new RecordedCalls(store.traces, { processId: [process_id] });
  const fileOf = (trace: string) => placesIn(trace)[0]?.split(':')[0];
  const routes = new Map<unknown, FailedRequest>();
  const prints = [...recorded.latest({ action: ['printedError'] }, FAILURES_CONSULTED)].filter(
    (print) => `${print.text}`.includes(message) && fileOf(`${print.text}`) === fileOf(text),
  );
  // The prints of one route have one stack.
  for (const print of new Map(
    prints.reverse().map((one) => [placesIn(`${one.text}`).join(), one]),
  ).values()) {
    const request = recorded.requestAbove(print);
    if (request?.status !== undefined && request.status >= 500)
      routes.set(request.functionName, { what: nameOfRequest(request), id: request.requestId });
  }
  return [...routes.values()];
}

export function nameOfRequest({ method, path }: Call): string {
  return `${method} ${path}`;
}

function requestInAccessLog(recorded: RecordedCalls, group: ErrorGroup): Call | undefined {
  const [, status, method, path = ''] = ACCESS_LINE.exec(group.message)!;
  const { minTime, maxTime } = printWindowOf(group);
  const conditions = {
    action: ['httpRequest'],
    functionName: [`${method} ${routeOf(path)}`],
    has: ['failed'],
  };
  const alike = [...recorded.latest({ ...conditions, maxTime }, FAILURES_CONSULTED)]
    .filter((one) => one.path === path && one.status === Number(status) && endOf(one) >= minTime)
    .sort((a, b) => endOf(b) - endOf(a));
  // A handler may write the line itself, before it responds.
  return alike.find((one) => endOf(one) <= maxTime) ?? alike.at(-1);
}
