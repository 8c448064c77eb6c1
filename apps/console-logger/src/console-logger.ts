#!/usr/bin/env node
import { join } from 'node:path';
import { loadCached } from './code-cache.js';

loadCached(join(__dirname, 'main.js'));
