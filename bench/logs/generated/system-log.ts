import type { Layout, Level, LogRecord } from './layouts.js';
import { Messages, type Message } from './messages.js';
import type { Random } from './random.js';

const ROUTINE_MESSAGES = 250;
const ERROR_MESSAGES = 30;
const ORIGINS = 60;
const HOSTS = 30;
/** Of routine messages, these complain though all is well. */
const COMPLAINING_PERCENT = 8;

interface Statement extends Pick<LogRecord, 'level' | 'origin' | 'pid'> {
  message: Message;
}

/** The log of one invented system. A few of its messages flood it, and most are rare. */
export class SystemLog {
  readonly #routine: Statement[];
  readonly #errors: Statement[];
  readonly #hosts: string[];

  constructor(
    private readonly layout: Layout,
    private readonly random: Random,
    private readonly now: () => Date,
  ) {
    const messages = new Messages(random);
    const origins = Array.from({ length: ORIGINS }, () => ({
      origin: layout.hasLevel ? messages.className() : messages.daemonName(),
      pid: 1000 + random.below(9000),
    }));
    const statement = (level: Level, complains: boolean): Statement => ({
      ...random.favour(origins),
      level,
      message: messages.invent(complains),
    });
    this.#routine = Array.from({ length: ROUTINE_MESSAGES }, () =>
      random.chance(COMPLAINING_PERCENT)
        ? statement(random.pick(['WARN', 'INFO']), true)
        : statement(random.pick(['DEBUG', 'INFO', 'INFO']), false),
    );
    this.#errors = Array.from({ length: ERROR_MESSAGES }, () => statement('ERROR', true));
    this.#hosts = Array.from(
      { length: HOSTS },
      () => `node-10-105-${random.below(256)}-${random.below(256)}`,
    );
  }

  /** In an incident, a few errors come again and again among the other lines. */
  burst(length: number, isIncident: boolean): string[] {
    const { random } = this;
    const errors = Array.from({ length: 3 }, () => random.favour(this.#errors));
    const host = random.favour(this.#hosts);
    const recent: Statement[] = [];
    return Array.from({ length }, () => {
      // A program goes through the same few steps for a while.
      if (recent.length === 0 || random.chance(30)) recent.unshift(random.favour(this.#routine));
      const { message, ...rest } = random.favour(isIncident && random.chance(60) ? errors : recent);
      const [day, clock] = this.now().toISOString().slice(0, -1).split('T') as [string, string];
      return this.layout.print({ ...rest, day, clock, host, message: message() });
    });
  }
}
