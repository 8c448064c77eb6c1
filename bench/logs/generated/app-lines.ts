import type { Random } from './random.js';

const RESOURCES = ['orders', 'carts', 'users', 'invoices', 'products', 'shipments', 'reviews', 'coupons'];
const AGENTS = ['Mozilla/5.0 (X11; Linux x86_64)', 'curl/8.5.0', 'okhttp/4.12.0', 'python-requests/2.32.3'];
const EVENTS = ['request completed', 'cache miss', 'job enqueued', 'payment authorised', 'webhook delivered'];

/** What a web app prints, with fresh ids throughout. */
export class AppLines {
  constructor(
    private readonly random: Random,
    private readonly now: () => Date,
  ) {}

  trace(): string[] {
    const resource = this.random.pick(RESOURCES);
    const library = '/srv/shop/node_modules/.pnpm/express@4.21.2/node_modules/express/lib/router';
    if (this.random.below(2) === 0) {
      return [
        `TypeError: Cannot read properties of undefined (reading 'total') while loading ${resource} ${this.random.uuid()}`,
        `    at load (/srv/shop/src/${resource}/repository.js:${40 + this.random.below(3)}:18)`,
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
      `  File "/srv/shop/worker/${resource}.py", line ${70 + this.random.below(3)}, in reconcile`,
      '    row = ledger[entry.reference]',
      `KeyError: '${this.random.uuid()}'`,
    ];
  }

  access(): string {
    const address = `10.${this.random.below(4)}.${this.random.below(256)}.${this.random.below(256)}`;
    const request = `${this.random.pick(['GET', 'GET', 'POST', 'PUT'])} /api/v1/${this.random.pick(RESOURCES)}/${this.random.below(1e7)}`;
    const status = this.random.pick([200, 200, 200, 201, 304, 404]);
    return `${address} - - [${this.now().toISOString()}] "${request} HTTP/1.1" ${status} ${this.random.below(90_000)} "${this.random.pick(AGENTS)}" ${this.random.digits(12, 16)}`;
  }

  json(): string {
    const level = this.random.pick([20, 30, 30, 30, 30, 40]);
    return JSON.stringify({
      level,
      time: this.now().getTime(),
      reqId: this.random.uuid(),
      user: this.random.below(1e6),
      ms: this.random.below(900),
      msg: this.random.pick(EVENTS),
    });
  }

  sql(): string {
    const query = `SELECT id, status, total FROM ${this.random.pick(RESOURCES)} WHERE customer_id = ${this.random.below(1e7)} AND ref = '${this.random.digits(8, 16)}' LIMIT 50`;
    return `${this.now().toISOString()} DEBUG [db] ${query} (${this.random.below(400) / 10} ms)`;
  }

  coloured(): string {
    const event = `${this.random.pick(EVENTS)} for ${this.random.pick(RESOURCES)}/${this.random.below(1e7)} trace=${this.random.digits(16, 16)}`;
    return `\x1b[2m${this.now().toISOString()}\x1b[0m \x1b[32mINFO\x1b[0m \x1b[36m[worker-${this.random.below(8)}]\x1b[0m ${event} in ${this.random.below(900)}ms`;
  }
}
