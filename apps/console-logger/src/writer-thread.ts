import { fileURLToPath } from 'node:url';
import { loadCached } from './code-cache.js';

const writer = fileURLToPath(new URL('./writer.js', import.meta.url));

export const { startWriter } = loadCached(writer) as { startWriter: unknown };
