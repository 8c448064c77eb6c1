import { join } from 'node:path';
import { compileExpressionsAtOnce, loadCached } from './code-cache.js';

export const { startWriter } = loadCached(join(__dirname, 'writer.js'), compileExpressionsAtOnce) as {
  startWriter: unknown;
};
