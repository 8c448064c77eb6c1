#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadCached } from '../../console-logger/src/code-cache.js';

// CommonJS, since the hook runs after each of an agent's commands, and one ES module adds a third to Node's start.

const [command, ...rest] = process.argv.slice(2);
if (command === 'hook' && !rest.includes('--help') && !rest.includes('-h'))
  loadCached(join(__dirname, 'hook.js'));
else void import(pathToFileURL(join(__dirname, 'modules/main.js')).href);
