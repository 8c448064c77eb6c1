import { closeSync, openSync, writeFileSync } from 'node:fs';

export interface Corpus {
  file: string;
  /** An id that stands in one early line, so that a search has to pass nearly everything else. */
  id: string;
}

const RESOURCES = ['orders', 'carts', 'users', 'invoices', 'products', 'shipments', 'reviews', 'coupons'];
const AGENTS = ['Mozilla/5.0 (X11; Linux x86_64)', 'curl/8.5.0', 'okhttp/4.12.0', 'python-requests/2.32.3'];
const EVENTS = ['request completed', 'cache miss', 'job enqueued', 'payment authorised', 'webhook delivered'];

/** Writes seeded output of about 140 bytes a line, with fresh ids throughout. */
export function writeCorpus(file: string, lines: number, kind: 'mixed' | 'traces' = 'mixed'): Corpus {
  const source = new LineSource();
  const id = source.hex(12);
  const descriptor = openSync(file, 'w');
  let block: string[] = [
    `${source.time()} INFO  scheduler started the nightly reconciliation of batch ${id}`,
  ];
  for (let written = 0; written < lines; block = []) {
    while (block.length < 10_000) block.push(...(kind === 'traces' ? source.trace() : source.any()));
    block = block.slice(0, lines - written);
    writeFileSync(descriptor, `${block.join('\n')}\n`);
    written += block.length;
  }
  closeSync(descriptor);
  return { file, id };
}

class LineSource {
  #state = 0x2545f491;
  #clock = Date.UTC(2026, 0, 5, 9);

  any(): string[] {
    const roll = this.#below(1000);
    if (roll < 3) return this.trace();
    if (roll < 300) return [this.#access()];
    if (roll < 600) return [this.#json()];
    return [roll < 800 ? this.#sql() : this.#coloured()];
  }

  trace(): string[] {
    const resource = this.#pick(RESOURCES);
    const library = '/srv/shop/node_modules/.pnpm/express@4.21.2/node_modules/express/lib/router';
    if (this.#below(2) === 0) {
      return [
        `TypeError: Cannot read properties of undefined (reading 'total') while loading ${resource} ${this.#uuid()}`,
        `    at load (/srv/shop/src/${resource}/repository.js:${40 + this.#below(3)}:18)`,
        `    at async handle (/srv/shop/src/${resource}/routes.js:12:9)`,
        ...[95, 149, 119, 284, 346, 280].map(
          (line) => `    at Layer.handle [as handle_request] (${library}/layer.js:${line}:5)`,
        ),
      ];
    }
    return [
      'Traceback (most recent call last):',
      '  File "/srv/shop/.venv/lib/python3.12/site-packages/flask/app.py", line 1473, in wsgi_app',
      '    response = self.full_dispatch_request()',
      `  File "/srv/shop/worker/${resource}.py", line ${70 + this.#below(3)}, in reconcile`,
      '    row = ledger[entry.reference]',
      `KeyError: '${this.#uuid()}'`,
    ];
  }

  time(): string {
    return new Date((this.#clock += this.#below(20))).toISOString();
  }

  hex(length: number): string {
    let text = '';
    while (text.length < length)
      text += this.#below(2 ** 32)
        .toString(16)
        .padStart(8, '0');
    return text.slice(0, length);
  }

  #access(): string {
    const address = `10.${this.#below(4)}.${this.#below(256)}.${this.#below(256)}`;
    const request = `${this.#pick(['GET', 'GET', 'POST', 'PUT'])} /api/v1/${this.#pick(RESOURCES)}/${this.#below(1e7)}`;
    const status = this.#pick([200, 200, 200, 201, 304, 404]);
    return `${address} - - [${this.time()}] "${request} HTTP/1.1" ${status} ${this.#below(90_000)} "${this.#pick(AGENTS)}" ${this.hex(12)}`;
  }

  #json(): string {
    const level = this.#pick([20, 30, 30, 30, 30, 40]);
    return JSON.stringify({
      level,
      time: this.#clock,
      reqId: this.#uuid(),
      user: this.#below(1e6),
      ms: this.#below(900),
      msg: this.#pick(EVENTS),
    });
  }

  #sql(): string {
    const query = `SELECT id, status, total FROM ${this.#pick(RESOURCES)} WHERE customer_id = ${this.#below(1e7)} AND ref = '${this.hex(8)}' LIMIT 50`;
    return `${this.time()} DEBUG [db] ${query} (${this.#below(400) / 10} ms)`;
  }

  #coloured(): string {
    const event = `${this.#pick(EVENTS)} for ${this.#pick(RESOURCES)}/${this.#below(1e7)} trace=${this.hex(16)}`;
    return `\x1b[2m${this.time()}\x1b[0m \x1b[32mINFO\x1b[0m \x1b[36m[worker-${this.#below(8)}]\x1b[0m ${event} in ${this.#below(900)}ms`;
  }

  #uuid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.hex(length)).join('-');
  }

  #pick<T>(choices: readonly T[]): T {
    return choices[this.#below(choices.length)]!;
  }

  /** Xorshift. */
  #below(limit: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }
}
