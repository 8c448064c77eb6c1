import { ask, listen, type RunAddress } from './wrapper-socket.js';

// A request is the time at which it was made. A `+` before it, which an earlier wrapper ignores, turns tracing on.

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
  answer: (askedAt: number, trace: boolean) => Promise<RestartAnswer>,
): () => void {
  return listen(dir, run, 'restart', (socket) =>
    socket.once(
      'data',
      (time) =>
        void answer(Number(time), String(time).startsWith('+')).then((it) =>
          socket.end(`${JSON.stringify(it)}\n`),
        ),
    ),
  );
}

/** Null if the run's wrapper has gone. */
export async function requestRestart(
  dir: string,
  run: RunAddress,
  askedAt: number,
  trace = false,
): Promise<RestartAnswer | null> {
  const reply = await ask<RestartAnswer>(dir, run, 'restart', `${trace ? '+' : ''}${askedAt}`, ANSWER_MS);
  if ('answer' in reply) return reply.answer;
  return reply.failure === 'gone' ? null : { refusal: REFUSALS[reply.failure] };
}
