import type { Entry, LogStore, Run, Verdict } from '@console-mcp/core';

const READY =
  /(?<!not )\b(?:listening|ready|running (?:on|at)|serving|startup complete|server (?:is )?(?:started|up))\b|:\/\/(?:localhost|127\.)/i;
const FIRST_LINES = 500;

/** The line among a run's first in which it says that it is up. */
export async function findReady(store: LogStore, { id: runId }: Run): Promise<Entry | undefined> {
  const after = store.cursorBefore([1], await store.cursorNow({ runId }));
  const { entries } = await store.tail({ runId, after, lines: FIRST_LINES });
  return entries.find(({ level, message }) => level !== 'error' && READY.test(message));
}

/** A crash that kept a program from starting is fixed when the same command is up, and has lived for longer. */
export async function checkByStart(
  store: LogStore,
  { error, own, latest, hosts }: Verdict,
): Promise<Pick<Verdict, 'checked' | 'note'> | undefined> {
  const isRestart = latest.id !== own.id && latest.command === own.command && latest.cwd === own.cwd;
  if (hosts || !isRestart || own.status !== 'failed' || latest.status === 'failed') return undefined;
  if (own.lines > FIRST_LINES || lifeMs(latest) <= lifeMs(own)) return undefined;
  if (await findReady(store, own)) return undefined;
  const ready = await findReady(store, latest);
  if (!ready || ready.part !== error.part) return undefined;
  return { checked: true, note: 'it crashed on starting, and now says that it is up' };
}

function lifeMs({ start_time, end_time }: Run): number {
  return (end_time === null ? Date.now() : Date.parse(end_time)) - Date.parse(start_time);
}
