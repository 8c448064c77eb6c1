import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The files of the page, by their paths. */
export type Page = Record<string, { type: string; body: string }>;

const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Console MCP</title>`;

/** For an address whose token is wrong. */
export const EXPIRED = `${HEAD}
<h1>This address has expired</h1>
<p>The dashboard has a new address each time it starts. Open the one that <code>console-mcp ui</code> printed
in your terminal, or run that command again.</p>
</html>`;

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<rect width="16" height="16" rx="4" fill="#2f6feb"/>
<path d="M4 5l3 3-3 3M8.5 11H12" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;

/** Each link carries the token. A cookie would also go to every other server on localhost. */
export async function readPage(dir: string, token: string): Promise<Page> {
  const html = `${HEAD}
<link rel="icon" href="/icon.svg?token=${token}">
<link rel="stylesheet" href="/page.css?token=${token}">
<script type="module" src="/page.js?token=${token}"></script>
<body><noscript>The dashboard needs JavaScript.</noscript></body>
</html>`;
  return {
    '/': { type: 'text/html', body: html },
    '/icon.svg': { type: 'image/svg+xml', body: ICON },
    '/page.css': { type: 'text/css', body: await readFile(join(dir, 'page.css'), 'utf8') },
    '/page.js': { type: 'text/javascript', body: await readFile(join(dir, 'page.js'), 'utf8') },
  };
}
