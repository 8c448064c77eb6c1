import { fileURLToPath } from 'node:url';
import { run } from './app.js';
import { exit, processHost } from './process.js';

await exit(await run(processHost(fileURLToPath(new URL('../console-mcp.js', import.meta.url)))));
