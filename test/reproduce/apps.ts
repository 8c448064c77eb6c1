// Real servers, each with a planted bug and the edits that follow it, in order. Only the last one is a fix.
import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { NODE } from '../capture/support.js';
import { BIN, hasPython } from '../python/support.js';
import { ROOT } from '../support/apps.js';
import { HAS_POSTGRES } from '../support/postgres.js';
import { findProgram } from '../support/server.js';

/** `.ci/run` installs it. */
const NEXT = join(ROOT, '.ci/tools/next');
const CHROMIUM = findProgram('chromium');
const COMMENT = ['Prices are', 'All prices are'];

const post = (url, body) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: 'Bearer Zk81hQp02LmXv7Rt' },
    body: JSON.stringify(body),
  });

function link(cwd, from, names) {
  for (const name of names) {
    mkdirSync(dirname(join(cwd, 'node_modules', name)), { recursive: true });
    symlinkSync(realpathSync(join(from, 'node_modules', name)), join(cwd, 'node_modules', name));
  }
}

/** It fails for one body alone, and only a signed-in request gets that far. */
const ORDERS = `// Prices are in cents.
import pg from 'pg';
const pool = new pg.Pool({ connectionString: process.env.DATABASE });
export async function order({ headers, body }) {
  if (headers.authorization !== 'Bearer Zk81hQp02LmXv7Rt') return [401, {}];
  const { rows } = await pool.query('select 100 / $1::int as share', [body.people]);
  return [201, rows[0]];
}
`;

const onPostgres = {
  isThere: HAS_POSTGRES,
  needsPostgres: true,
  command: ['--trace', 'api', NODE, '--watch', 'server.mjs'],
  async provoke(origin) {
    await post(`${origin}/orders`, { people: 0 });
    await post(`${origin}/orders`, { people: 2 });
  },
  error: 'division by zero',
  file: 'orders.mjs',
  needsConfirm: true,
  edits: {
    comment: COMMENT,
    'another bug': ['select 100', 'selec 100'],
    refusal: ['!==', '==='],
    fix: ['[body.people]', '[body.people || 1]'],
  },
};

const inNext = {
  isThere: existsSync(NEXT),
  prepare: (cwd) => symlinkSync(join(NEXT, 'node_modules'), join(cwd, 'node_modules')),
  command: [
    '--trace',
    'web',
    NODE,
    'node_modules/next/dist/bin/next',
    'dev',
    '-H',
    '127.0.0.1',
    '-p',
    'PORT',
  ],
  error: "reading 'percent'",
  needsConfirm: true,
  edits: {
    comment: COMMENT,
    'another bug': ['cart.discount.percent', 'carts.discount.percent'],
    fix: ['cart.discount.percent', 'cart.discount?.percent ?? 0'],
  },
};
const NEXT_FILES = {
  'package.json': '{ "name": "shop" }\n',
  // Its packages lie outside the project. By default it writes files there, and asks the network about advisories.
  'next.config.mjs': `export default { turbopack: { root: '/' }, agentRules: false, experimental: { agentUpgrade: false } };\n`,
  'app/layout.js':
    'export default function Layout({ children }) {\n  return <html><body>{children}</body></html>;\n}\n',
};

export const APPS = {
  'Express on PostgreSQL': {
    ...onPostgres,
    prepare: (cwd) => link(cwd, ROOT, ['express', 'pg']),
    files: {
      'orders.mjs': ORDERS,
      'server.mjs': `import express from 'express';
        import { order } from './orders.mjs';
        const app = express().use(express.json());
        app.post('/orders', async (request, response) => {
          const [status, body] = await order(request);
          response.status(status).json(body);
        });
        app.listen(process.env.PORT, '127.0.0.1', () => console.log('Listening on http://127.0.0.1:' + process.env.PORT));`,
    },
  },
  'Fastify on PostgreSQL': {
    ...onPostgres,
    prepare: (cwd) => link(cwd, ROOT, ['fastify', 'pg']),
    files: {
      'orders.mjs': ORDERS,
      'server.mjs': `import fastify from 'fastify';
        import { order } from './orders.mjs';
        const app = fastify({ logger: true });
        app.post('/orders', async (request, reply) => {
          const [status, body] = await order(request);
          return reply.code(status).send(body);
        });
        await app.listen({ port: Number(process.env.PORT), host: '127.0.0.1' });`,
    },
  },
  'a route handler of Next.js': {
    ...inNext,
    file: 'app/api/orders/route.js',
    files: {
      ...NEXT_FILES,
      'app/api/orders/route.js': `// Prices are in cents.
export async function POST(request) {
  const cart = await request.json();
  return Response.json({ off: cart.discount.percent });
}
`,
    },
    provoke: (origin) => post(`${origin}/api/orders`, { sum: 500 }),
  },
  'a server action of Next.js': {
    ...inNext,
    isThere: inNext.isThere && CHROMIUM !== undefined,
    file: 'app/actions.js',
    files: {
      ...NEXT_FILES,
      'app/actions.js': `'use server';
// Prices are in cents.
export async function pay(cart) {
  return cart.discount.percent;
}
`,
      'app/page.js': `'use client';
import { useEffect } from 'react';
import { pay } from './actions';
export default function Cart() {
  useEffect(() => void (document.title = 'Ready'));
  return <button onClick={() => pay({ sum: 500 }).catch(() => {})}>Pay</button>;
}
`,
    },
    async provoke(origin) {
      const args = [
        '--disable-background-networking',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ];
      const browser = await chromium.launch({ executablePath: CHROMIUM, args });
      try {
        const page = await browser.newPage();
        page.setDefaultTimeout(120_000);
        await page.goto(origin);
        await page.waitForFunction('document.title === "Ready"');
        await Promise.all([page.waitForResponse((one) => one.status() === 500), page.click('text=Pay')]);
      } finally {
        await browser.close();
      }
    },
  },
  FastAPI: {
    isThere: hasPython,
    command: ['api', join(BIN, 'uvicorn'), 'main:app', '--reload', '--port', 'PORT'],
    up: /startup complete/,
    file: 'main.py',
    files: {
      'main.py': `# Prices are in cents.
from fastapi import FastAPI

app = FastAPI()
CARTS = {1: {"discount": 10}, 2: {}}

@app.get("/carts/{id}")
async def cart(id: int):
    return {"percent": CARTS[id]["discount"]}
`,
    },
    async provoke(origin) {
      for (const id of [2, 1]) await fetch(`${origin}/carts/${id}`);
    },
    error: "KeyError: 'discount'",
    edits: {
      comment: COMMENT,
      'another bug': ['CARTS[id]', 'carts[id]'],
      deletion: ['@app.get', '# @app.get'],
      fix: ['["discount"]', '.get("discount", 0)'],
    },
  },
};
