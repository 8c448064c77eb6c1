import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { loadCached } from './code-cache.js';

/**
 * V8 compiles a regular expression twice, and for our large ones the first step, to bytecode, costs the most. Those
 * made while this is on skip it. It must be off whenever Node loads a module, whose own cache would not fit.
 */
function compileExpressionsAtOnce(on: boolean): void {
  setFlagsFromString(`--regexp-tier-up-ticks=${on ? 0 : 1}`);
}

export const { startWriter } = loadCached(join(__dirname, 'writer.js'), compileExpressionsAtOnce) as {
  startWriter: unknown;
};
