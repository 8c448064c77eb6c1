import { ask, listen, type RunAddress } from './wrapper-socket.js';

// A request holds nothing but the time at which it was made.

const ANSWER_MS = 45_000;
const REFUSALS = {
  denied: 'only the owner of the log folder may restart it',
  silent: 'its wrapper does not answer. It may be stopped by Ctrl-Z, and will restart on fg',
};

/** The run that has started since the request was made, or why there is none. */
export type RestartAnswer = RunAddress | { refusal: string };

/** Answers requests to restart a run, until the result is called. */
export function listenForRestart(
  dir: string,
  run: RunAddress,
  answer: (askedAt: number) => Promise<RestartAnswer>,
): () => void {
  return listen(dir, run, 'restart', (socket) =>
    socket.once(
      'data',
      (time) => void answer(Number(time)).then((it) => socket.end(`${JSON.stringify(it)}\n`)),
    ),
  );
}

/** Null if the run's wrapper has gone. */
export async function requestRestart(
  dir: string,
  run: RunAddress,
  askedAt: number,
): Promise<RestartAnswer | null> {
  const reply = await ask<RestartAnswer>(dir, run, 'restart', String(askedAt), ANSWER_MS);
  if ('answer' in reply) return reply.answer;
  return reply.failure === 'gone' ? null : { refusal: REFUSALS[reply.failure] };
}
