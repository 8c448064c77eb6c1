import { BROWSER, isHint, type ErrorGroup, type LogStore, type Verdict } from '@console-mcp/core';

const SERVER_FAILED = /^[A-Z]+ https?:\/\/\S+ 5\d\d\b/;
/** A server logs its error just before it answers, or just after. */
const APART_MS = 1500;

/** For a browser's request that failed with 5xx: the error that a process in its root had at that moment. */
export async function findServerErrorBehind(
  store: LogStore,
  { error, own, status }: Verdict,
): Promise<ErrorGroup['server_error']> {
  if (error.part !== BROWSER || status === 'not_seen' || !SERVER_FAILED.test(error.message)) return undefined;
  const { time } = error.last;
  const { sightings, histories } = await store.errorFacts({
    roots: own.root === null ? undefined : [own.root],
    since: time - APART_MS,
  });
  const [nearest] = sightings
    .filter((sighting) => sighting.part !== BROWSER && !isHint(sighting))
    .map((sighting) => ({
      sighting,
      apart: Math.min(...[sighting.first, sighting.last].map((it) => Math.abs(it.time - time))),
    }))
    .filter(({ apart }) => apart <= APART_MS)
    // An access log's line for the same request explains less than an error with a place.
    .sort((a, b) => a.apart + (a.sighting.file ? 0 : 100) - b.apart - (b.sighting.file ? 0 : 100));
  if (!nearest) return undefined;
  const { fingerprint, message, file, line, logId, runId } = nearest.sighting;
  const process_name = histories.find(({ run }) => run.id === runId)?.run.name ?? own.name;
  return { fingerprint, process_name, message, file, line, log_id: logId };
}
