import { MAX_HELD_BYTES, type FailedRequest } from './protocol.js';

const MAX_HELD_REQUESTS = 200;

/** A failed request as it was received. It is not redacted, and must reach neither the disk nor a reply. */
export interface HeldRequest extends Omit<FailedRequest, 'id' | 'route' | 'cause' | 'body'> {
  body: Buffer;
}

interface Entry extends Pick<FailedRequest, 'route' | 'cause'> {
  request: HeldRequest;
  bytes: number;
}

/** The latest failed requests of a wrapper's runs, in its memory. */
export class HeldRequests {
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;

  get(id: string): HeldRequest | undefined {
    return this.#entries.get(id)?.request;
  }

  /** A request comes again once the rest of its body has arrived. */
  add({ id, route, cause, body, ...head }: FailedRequest): void {
    const request = { ...head, body: Buffer.from(body, 'base64') };
    const bytes = request.body.length + head.url.length + head.headers.join('').length;
    this.#remove(id);
    this.#entries.set(id, { request, route, cause, bytes });
    this.#bytes += bytes;
    while (this.#entries.size > MAX_HELD_REQUESTS || this.#bytes > MAX_HELD_BYTES)
      this.#remove(this.#mostCrowded());
  }

  #remove(id: string): void {
    this.#bytes -= this.#entries.get(id)?.bytes ?? 0;
    this.#entries.delete(id);
  }

  /** The oldest of those whose route and cause take the most room, so that a flood pushes out only its own. */
  #mostCrowded(): string {
    const room = new Map<string, number>();
    for (const { route, cause, bytes } of this.#entries.values())
      for (const key of [route, cause])
        room.set(key, (room.get(key) ?? 0) + bytes + MAX_HELD_BYTES / MAX_HELD_REQUESTS);
    const crowdOf = ([, { route, cause }]: [string, Entry]): number => room.get(route)! + room.get(cause)!;
    return [...this.#entries].reduce((most, one) => (crowdOf(one) > crowdOf(most) ? one : most))[0];
  }
}
