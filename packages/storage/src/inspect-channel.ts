import { ask, listen, type RunAddress } from './wrapper-socket.js';

// A request is one line of JSON, and so is its answer.

/** Answers questions about a run's processes, until the result is called. `signal` aborts when the asker has left. */
export function listenForInspect<Request>(
  dir: string,
  run: RunAddress,
  answer: (request: Request, signal: AbortSignal) => Promise<object>,
): () => void {
  return listen(dir, run, 'inspect', (socket) => {
    const left = new AbortController();
    let text = '';
    const reply = async () => answer(JSON.parse(text) as Request, left.signal);
    socket.on('close', () => left.abort());
    socket.setEncoding('utf8').on('data', (piece: string) => {
      if (!(text += piece).endsWith('\n')) return;
      void reply()
        .catch((error: Error) => ({ fault: error.message }))
        .then((it) => socket.end(`${JSON.stringify(it)}\n`));
    });
  });
}

export function requestInspect<Answer>(
  dir: string,
  run: RunAddress,
  request: object,
  timeoutMs: number,
): Promise<{ answer: Answer } | { failure: 'gone' | 'denied' | 'silent' }> {
  return ask<Answer>(dir, run, 'inspect', `${JSON.stringify(request)}\n`, timeoutMs);
}
