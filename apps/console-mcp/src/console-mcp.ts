#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runConsoleMcp } from '@console-mcp/inspect-cli';
import { exit, processHost } from './process.js';
import { ui } from './ui.js';

await exit(await runConsoleMcp(processHost(fileURLToPath(import.meta.url)), [ui]));
