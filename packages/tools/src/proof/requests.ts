import {
  failureOf,
  startOf,
  type Entry,
  type Evidence,
  type LogStore,
  type Verdict,
} from '@console-mcp/core';
import { findRequest, readLogged, UNSURE, withStatuses } from './pairing.js';

// A restart proves nothing about an error that a request provoked. The same request, made again, does.

const LINES_AROUND = 200;
const REPEATS_READ = 50;
/** Its status may be on a later line. */
const LINES_TO_STATUS = 80;

/** What the requests in the log say of an error that is not seen, if they say anything. `position` is that of the repeat. */
export async function checkByRequest(
  store: LogStore,
  verdict: Verdict,
): Promise<(Evidence & { position?: number }) | undefined> {
  const { error, since, own } = verdict;
  const part = error.part ?? undefined;
  const around =
    (error.logId && (await store.linesAround(error.logId, LINES_AROUND, LINES_AROUND, part))) || [];
  const at = around.findIndex(({ id }) => id === error.logId);
  const request = at < 0 ? undefined : findRequest(around, at, error, at === LINES_AROUND);
  if (request === undefined) return undefined;
  const no = (note: string) => ({ checked: false, note });
  if (request === UNSURE)
    return no('several requests failed around it, so none proves it; repeat what caused it');

  const { entries } = await store.search({
    ...{ host: own.host, process: own.name, roots: own.root === null ? undefined : [own.root], part },
    query: request.split(' ')[1],
    mode: 'literal',
    after: error.last.position,
    limit: REPEATS_READ,
  });
  const repeats: (Entry & { id: number; status: number })[] = [];
  for (const entry of entries) {
    const { id, message } = entry;
    const logged = readLogged(message);
    // FastAPI names the request in a trace too.
    if (logged.request !== request || id === null || (!logged.status && /^ {4}/.test(message))) continue;
    const status =
      logged.status ?? withStatuses((await store.linesAround(id, 0, LINES_TO_STATUS, part)) ?? [])[0]?.status;
    if (status !== undefined) repeats.push({ ...entry, id, status });
  }
  const repeat = repeats.find((entry) => entry.id > since && isOfNewProcess(verdict, entry));
  if (!repeat) return no(`repeat ${request}`);
  const made = `${request} was made again and gave ${repeat.status}`;
  if (!isSuccess(repeat)) return no(made);
  if (!/^(?:GET|HEAD) /.test(request)) return no(`${made}, but its body may differ`);
  if (repeats.some((entry) => entry.id <= since && isSuccess(entry)))
    return no(`${made}, as it also did before the reload`);
  return { checked: true, note: made, position: repeat.id };
}

/** A redirect may lead to a login, past the code that failed. */
function isSuccess({ status }: { status: number }): boolean {
  return status < 300 || status === 304;
}

/** Until a server that says when it is up has done so, the old process may have answered. */
function isOfNewProcess({ error, attempts, timeline }: Verdict, { id, timestamp }: Entry): boolean {
  const attempt = attempts.findLast(({ position }) => position < id!);
  if (attempt?.build?.tool !== null || !startOf(failureOf(error, timeline), error)?.reached?.up) return true;
  return (attempt.build.reached?.upAt ?? Infinity) <= Date.parse(timestamp);
}
