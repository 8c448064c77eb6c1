import {
  failureOf,
  isSafeMethod,
  isSuccess,
  REPEATS,
  startOf,
  type Entry,
  type Evidence,
  type LogStore,
  type Verdict,
} from '@console-mcp/core';
import { findLoggedRequest, readLogged, UNSURE, withStatuses } from './pairing.js';

// A restart proves nothing about an error that a request caused. The same request, made again, does.

const LINES_AROUND = 200;
const REPEATS_READ = 50;
/** Rails logs "Completed 200" up to this many lines after "Started GET". */
const LINES_TO_STATUS = 80;

/** The request that caused an error, going by the lines around it: as in `GET /orders/7`, or `UNSURE`. */
export async function loggedRequestOf(store: LogStore, { error }: Verdict): Promise<string | undefined> {
  const { logId, part } = error;
  const all =
    (logId && (await store.linesAround(logId, LINES_AROUND, LINES_AROUND, part ?? undefined))) || [];
  const around = all.filter(({ source }) => source !== REPEATS);
  const at = around.findIndex(({ id }) => id === logId);
  return at < 0 ? undefined : findLoggedRequest(around, at, error, all[LINES_AROUND]?.id === logId);
}

/** Whether the log shows the failed request succeeding later. `position` is that line's. Undefined if none is known. */
export async function checkByRequest(
  store: LogStore,
  verdict: Verdict,
): Promise<(Evidence & { position?: number; isByChance?: true }) | undefined> {
  const { error, since, own, latest } = verdict;
  const part = error.part ?? undefined;
  const request = await loggedRequestOf(store, verdict);
  if (request === undefined) return undefined;
  const no = (note: string) => ({ checked: false, note });
  if (request === UNSURE)
    return no('several requests failed around it, so none proves it; repeat what caused it');

  const search = (process: string) =>
    store.search({
      ...{ host: own.host, process, roots: own.root === null ? undefined : [own.root], part },
      query: request.split(' ')[1],
      mode: 'literal',
      after: error.last.position,
      limit: REPEATS_READ,
    });
  const found = await Promise.all([...new Set([latest.name, own.name])].map(search));
  // Another program may have the same name, as `dev` has in each package.
  const entries = found
    .flatMap((page) => page.entries)
    .filter(({ process_id, source }) => verdict.timeline.has(process_id) && source !== REPEATS);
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
  if (!isSuccess(repeat.status)) return no(made);
  if (!isSafeMethod(request)) return no(`${made}, but its body may differ`);
  if (repeats.some((entry) => entry.id <= since && isSuccess(entry.status)))
    return { ...no(`${made}, as it also did before the reload`), isByChance: true };
  return { checked: true, note: made, position: repeat.id };
}

/** Whether the restarted server gave this response. Until it prints "listening", the old one may have. */
function isOfNewProcess({ error, attempts, timeline }: Verdict, { id, timestamp }: Entry): boolean {
  const attempt = attempts.findLast(({ position }) => position < id!);
  if (attempt?.build?.tool !== null || !startOf(failureOf(error, timeline), error)?.reached?.up) return true;
  return (attempt.build.reached?.upAt ?? Infinity) <= Date.parse(timestamp);
}
