import { InputError } from '@console-mcp/core';
import type { ToolContext } from '@console-mcp/tools';
import { StoreError } from '@console-mcp/storage';
import { Hono } from 'hono';
import { guard } from './guard.js';
import type { Page } from './page.js';
import { ROUTES } from './routes/registry.js';

const API = '/api/v1/';

export function createApp(context: ToolContext, page: Page, token: string): Hono {
  const app = new Hono().use(guard(token));
  const typed = (type: string) => ({ 'Content-Type': `${type}; charset=utf-8` });
  for (const [path, { type, body }] of Object.entries(page)) {
    app.get(path, (http) => http.body(body, 200, typed(type)));
  }
  for (const [name, route] of Object.entries(ROUTES)) {
    app.get(API + name, async (http) => {
      const parameters = new URL(http.req.url).searchParams;
      parameters.delete('token');
      // The page shows every project until one workspace is chosen.
      const workspace = parameters.get('workspace') || '/';
      parameters.delete('workspace');
      const reply = await route(parameters, { ...context, workspace, signal: http.req.raw.signal });
      const json = typeof reply === 'string' ? reply : JSON.stringify(reply);
      return http.body(json, 200, typed('application/json'));
    });
  }
  app.notFound((http) => {
    const known = `Under ${API} there are: ${Object.keys(ROUTES).join(', ')}`;
    return http.json({ error: `No route ${JSON.stringify(http.req.path.slice(0, 200))}. ${known}.` }, 404);
  });
  app.onError((error, http) => {
    const status = error instanceof InputError ? 400 : error instanceof StoreError ? 503 : 500;
    return http.json({ error: error.message }, status);
  });
  return app;
}
