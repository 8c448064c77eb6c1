import { existsSync } from 'node:fs';
import { InputError } from '@console-mcp/core';
import { openStore, StoreError } from '@console-mcp/storage';
import type { ToolContext } from '@console-mcp/tools';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { guard } from './guard.js';
import type { Page } from './page.js';
import { ACTIONS } from './routes/actions.js';
import { ROUTES } from './routes/registry.js';

const API = '/api/v1/';
const MAX_BODY_BYTES = 4_000_000;

export function createApp(context: ToolContext, page: Page, token: string): Hono {
  const app = new Hono().use(guard(token));
  const typed = (type: string) => ({ 'Content-Type': `${type}; charset=utf-8` });
  for (const [path, { type, body }] of Object.entries(page)) {
    app.get(path, (http) => http.body(body, 200, typed(type))).all(only('GET'));
  }
  for (const [name, route] of Object.entries(ROUTES)) {
    app
      .get(API + name, async (http) => {
        const given = Object.entries(http.req.queries()).filter(
          ([name]) => name !== 'token' && name !== 'workspace',
        );
        // A repeated parameter is a list.
        const parameters = Object.fromEntries(
          given.map(([name, all]) => [name, all.length > 1 ? all : all[0]]),
        );
        const place = await placeOf(http.req.query('workspace'), context);
        // The views show this machine, and ask no cluster.
        const reply = await route(parameters, {
          ...context,
          env: {},
          ...place,
          signal: http.req.raw.signal,
        });
        const json = typeof reply === 'string' ? reply : JSON.stringify(reply);
        return http.body(json, 200, typed('application/json'));
      })
      .all(only('GET'));
  }
  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (http) => http.json({ error: `The body is over ${MAX_BODY_BYTES} bytes.` }, 413),
  });
  for (const [name, action] of Object.entries(ACTIONS)) {
    app
      .post(API + name, limit, async (http) => {
        const input: unknown = await http.req.json().catch(() => null);
        if (typeof input !== 'object' || !input) throw new InputError('The body must be a JSON object.');
        const store = openStore({ dir: context.store.dir });
        const reply = action({ ...input }, { ...context, store, workspace: '/' });
        return http.json(await reply.finally(() => store.close()));
      })
      .all(only('POST'));
  }
  app.notFound((http) => {
    const known = `Under ${API} there are: ${Object.keys({ ...ROUTES, ...ACTIONS }).join(', ')}`;
    return http.json({ error: `No route ${JSON.stringify(http.req.path.slice(0, 200))}. ${known}.` }, 404);
  });
  app.onError((error, http) => {
    const status = error instanceof InputError ? 400 : error instanceof StoreError ? 503 : 500;
    return http.json({ error: error.message }, status);
  });
  return app;
}

/** The root of the file system stands for every project. */
async function placeOf(given: string | undefined, { store }: ToolContext): Promise<Partial<ToolContext>> {
  if (!given || existsSync(given)) return { workspace: given || '/' };
  if ((await store.listNames('root')).includes(given)) return { roots: [given] };
  throw new InputError(`Bad workspace: ${JSON.stringify(given.slice(0, 200))}. There is no such folder.`);
}

function only(method: string): (http: Context) => Response {
  return (http) =>
    http.json({ error: `${http.req.method} is not accepted: this route takes ${method}.` }, 405, {
      Allow: method,
    });
}
