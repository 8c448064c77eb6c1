const RESOURCES = ['orders', 'carts', 'users', 'invoices', 'products', 'shipments', 'reviews', 'coupons'];
const AGENTS = ['Mozilla/5.0 (X11; Linux x86_64)', 'curl/8.5.0', 'okhttp/4.12.0', 'python-requests/2.32.3'];
const EVENTS = ['request completed', 'cache miss', 'job enqueued', 'payment authorised', 'webhook delivered'];

const CLASSES = [
  'cluster.PlacementAllocator',
  'ledger.SettlementService',
  'ipc.Client',
  'store.BlockReceiver',
];
const MESSAGES = [
  'Recalculating the schedule, headroom=<memory:10240, cores:-17>',
  'Progress of task attempt_%_m_000004 is : 0.27',
  'Received block blk_% of size 67108864 from /10.251.43.21',
  'acquire lock=%, flags=0x1, tag="View Lock", name=com.shop.checkout, ws=null, uid=10037',
  'Address change detected. Old: ledger-41/10.190.173.170:9000 New: ledger-41:9000',
  'Found child % in slot 7 of the pool',
  'session opened for user deploy by (uid=0) with token cache %',
];
const FAILURES = [
  'Could not contact the allocator for container_%_01, giving up',
  'child worker % is in error state 6',
  'Failed to renew the lease of client_% for 31 seconds',
  'authentication failure; logname= uid=0 tty=ssh rhost=10.4.%.7',
  "Directory index forbidden by rule: '/var/www/html/%/'",
];

/** Seeded output of eleven layouts. About one line in twelve is a logged error or part of a trace. */
export class LineSource {
  #state = 0x2545f491;
  #clock = Date.UTC(2026, 0, 5, 9);

  /** Some lines of one layout, as a service prints them. */
  burst(): string[] {
    const layout = this.#below(11);
    const own = [() => this.access(), () => this.#json(), () => this.#sql(), () => this.#coloured()][layout];
    return Array.from({ length: 1 + this.#below(100) }, () =>
      this.#below(1000) < 3 ? this.trace() : (own?.() ?? this.#record(layout - 4)),
    ).flat();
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

  access(): string {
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

  /** With the long header of Log4j, logcat, Apache, syslog, glog, OpenStack or logfmt. */
  #record(layout: number): string {
    const level = this.#pick(['ERROR', 'WARN', 'DEBUG', ...Array<string>(7).fill('INFO')]);
    const said = this.#pick(level === 'ERROR' ? FAILURES : MESSAGES).replace(
      '%',
      `${1445144000 + this.#below(999)}`,
    );
    const [day, clock] = this.time().slice(0, -1).split('T') as [string, string];
    const [name, pid] = [this.#pick(CLASSES), 1702 + this.#below(3)];
    return [
      `${day} ${clock.replace('.', ',')} ${level} [IPC Server handler ${this.#below(9)} on 62270] org.shop.platform.${name}: ${said}`,
      `${day.slice(5)} ${clock}  ${pid}  2395 ${level[0]} ${name.split('.')[1]}: ${said}`,
      `[Mon Jan 05 ${clock} 2026] [core:${level.toLowerCase()}] [pid ${pid}] [client 10.0.3.${this.#below(256)}] ${said}`,
      `Jan  5 ${clock.slice(0, 8)} ledger-41 settled[${pid}]: ${level === 'ERROR' ? 'error: ' : ''}${said}`,
      `${level[0]}0105 ${clock}000    ${pid} ${name.split('.')[0]}.go:${100 + this.#below(9)}] ${said}`,
      `${day} ${clock} ${pid} ${level} shop.${name} [req-${this.#uuid()} - - -] ${said}`,
      `time=${day}T${clock}Z level=${level.toLowerCase()} logger=${name} pid=${pid} msg=${JSON.stringify(said)}`,
    ][layout]!;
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
