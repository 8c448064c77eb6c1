import type { Connection } from './database/connection.js';
import { isLockHeld } from './database/live-lock.js';
import { ask, listAddresses, listen, type RunAddress } from './wrapper-socket.js';

// A request is the text, with a carriage return between its lines and a line feed after the last.

const ANSWER_MS = 5000;

export interface UnreachedWrapper {
  /** Null if the store has no run of it. */
  name: string | null;
  pid: number;
}

/** Takes texts to forget, until the result is called. `forget` gives true once it can store the text no more. */
export function listenForForget(
  dir: string,
  run: RunAddress,
  forget: (text: string) => Promise<boolean>,
): () => void {
  return listen(dir, run, 'forget', (socket) => {
    let text = '';
    socket.setEncoding('utf8').on('data', (piece: string) => {
      text += piece;
      if (text.endsWith('\n')) void forget(text).then((isDone) => socket.end(`${isDone}\n`));
    });
  });
}

/** Gives the wrappers that may still store the text. One that stays after its command has a socket but no live run. */
export async function askWrappersToForget(connection: Connection, text: string): Promise<UnreachedWrapper[]> {
  const { dir } = connection;
  const request = `${text.replaceAll('\n', '\r')}\n`;
  const running = connection
    .statement<RunAddress>(
      "SELECT start_time AS startTime, ifnull(pid, 0) AS pid FROM runs WHERE status = 'running'",
    )
    .all();
  const addresses = new Map(
    [...running, ...listAddresses(dir, 'forget')].map((it) => [`${it.startTime} ${it.pid}`, it]),
  );
  const unreached = await Promise.all(
    Array.from(addresses.values(), async (address) => {
      const reply = await ask<boolean>(dir, address, 'forget', request, ANSWER_MS);
      const run = connection
        .statement<{ name: string; lock: string | null }>(
          'SELECT name, lock FROM runs WHERE start_time = :startTime AND ifnull(pid, 0) = :pid',
        )
        .get(address);
      const isSafe =
        'answer' in reply ? reply.answer : reply.failure === 'gone' && !isLockHeld(dir, run?.lock ?? null);
      return isSafe ? [] : { name: run?.name ?? null, pid: address.pid };
    }),
  );
  return unreached.flat();
}
