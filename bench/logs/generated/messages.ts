import type { Random } from './random.js';

const list = (text: string) => text.trim().split(/\s*,\s*/);

const NOUNS =
  list(`block, lease, container, attempt, window, socket, replica, packet, snapshot, channel, volume,
  queue, task, surface, interface, route, heartbeat, segment, partition, device, display, listener, buffer, quota,
  schedule, worker, ticket, policy, manifest, sensor, peer, shard, journal, mount, profile, lock, stream, slot`);
/** These make redaction look at a line, though no secret follows. */
const SECRET_WORDS = list('token, key, session, password, credential, auth, cookie, secret');
const VERBS =
  list(`open, renew, assign, release, verify, register, update, flush, resolve, commit, fetch, bind,
  start, remove, allocate, notify, merge, load, attach, scan`);
const EVENTS =
  list(`Received, Added, Processing, Opened, Scheduled, Released, Updating, Found, Registered, Closing,
  Assigned, Skipping, Sending, Recalculating, Waiting for, Finished, Requested, Served, Deleting, Switching to`);
const COMPLAINTS = list(`failed to %, could not %, unable to %, cannot %, error while trying to %,
  timeout waiting to %, permission denied to %, invalid request to %, exception in %, failure to %`);
const LINKS = list('for, from, to, on, of, with, in, by, after');
const USERS = list('root, deploy, news, guest, backup, postgres, admin, test, cyrus, www');
const DOMAINS = list('example.com, cdn.example.net, dsl.example.org, corp.internal');

/** Prints a message with new values each time. */
export type Message = () => string;

/** Invents the messages of programs. Each has words of its own, and values of a few kinds. */
export class Messages {
  constructor(private readonly random: Random) {}

  /** Such as `LeaseQueueManager`. */
  className(): string {
    const { random } = this;
    const role = random.pick(['Manager', 'Service', 'Impl', 'Handler', 'Controller', 'Monitor']);
    return capitalise(random.pick(NOUNS)) + capitalise(random.pick(NOUNS)) + role;
  }

  daemonName(): string {
    const { random } = this;
    const name = `${random.pick(NOUNS)}d`;
    return random.pick([name, name, `${name}(pam_unix)`, `com.shop.${this.className()}`, this.className()]);
  }

  invent(complains: boolean): Message {
    const { random } = this;
    const opening = complains
      ? random.pick(COMPLAINTS).replace('%', random.pick(VERBS))
      : random.pick(EVENTS);
    const method = random.chance(25) ? `${random.pick(VERBS)}${this.className()}: ` : '';
    const pieces = [`${method}${opening} ${this.#noun()}`, ' ', this.#value()];
    for (let more = random.pick([0, 1, 1, 2, 3]); more > 0; more--) {
      const label = random.chance(45)
        ? `, ${this.#noun()}${random.pick(['=', '=', 'Id=', 'Count=', ': ', ' = '])}`
        : ` ${random.pick(LINKS)} ${this.#noun()} `;
      pieces.push(label, this.#value());
    }
    return () => pieces.map((piece) => (typeof piece === 'string' ? piece : piece())).join('');
  }

  #noun(): string {
    return this.random.pick(this.random.chance(6) ? SECRET_WORDS : NOUNS);
  }

  /** Most values come back often, as the hosts and ids of a real system do. */
  #value(): string | Message {
    const { random } = this;
    const [noun, other] = [random.pick(NOUNS), random.pick(NOUNS)];
    const fresh = random.pick<Message>([
      () => String(random.below(10)),
      () => String(random.below(5000)),
      () => random.pick(['true', 'false', 'null']),
      () => `0x${random.digits(8, 16)}`,
      () => `${noun}_${random.digits(13)}_${random.digits(4)}`,
      () => `10.251.${random.below(256)}.${random.below(256)}:50010`,
      () => `/var/lib/${noun}/${other}/part-${random.digits(5)}`,
      () => `${other}.${random.favour(DOMAINS)}:443`,
      () => `(${random.below(900)} bytes)`,
      () => `[${capitalise(noun)}{${random.digits(7, 16)} u0 com.shop.${noun}}]`,
      () => random.favour(USERS),
    ]);
    if (random.chance(15)) return fresh;
    const known = Array.from({ length: random.pick([1, 1, 2, 4, 12]) }, fresh);
    return () => random.favour(known);
  }
}

function capitalise(word: string): string {
  return word[0]!.toUpperCase() + word.slice(1);
}
