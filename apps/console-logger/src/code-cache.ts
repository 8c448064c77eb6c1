import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

// Compiling the writer's bundle takes a tenth of a short run, and Node 20 has no compile cache of its own.
// V8 ignores a cache that another version or other flags made, and then compiles as usual.

/** Loads a CommonJS file that has no `import()`, from the bytecode that the build left beside it. */
export function loadCached(file: string): unknown {
  const cachedData = existsSync(`${file}.cache`) ? readFileSync(`${file}.cache`) : undefined;
  const module = { exports: {} };
  const run = compile(file, cachedData).runInThisContext() as (...parameters: unknown[]) => void;
  const load = createRequire(file);
  const require = (name: string): unknown => {
    compileExpressionsAtOnce(false);
    const loaded: unknown = load(name);
    compileExpressionsAtOnce(isStarting);
    return loaded;
  };
  let isStarting = true;
  compileExpressionsAtOnce(true);
  try {
    run(module.exports, require, module, file, dirname(file));
  } finally {
    compileExpressionsAtOnce((isStarting = false));
  }
  return module.exports;
}

/**
 * V8 compiles a regular expression twice, and for our large ones the first step, to bytecode, costs the most. Those
 * made while this is on skip it. It must be off whenever Node loads a module, whose own cache would not fit.
 */
function compileExpressionsAtOnce(on: boolean): void {
  setFlagsFromString(`--regexp-tier-up-ticks=${on ? 0 : 1}`);
}

/** For the build. */
export function writeCache(file: string): void {
  setFlagsFromString('--no-lazy');
  const script = compile(file);
  setFlagsFromString('--lazy');
  writeFileSync(`${file}.cache`, script.createCachedData());
}

function compile(filename: string, cachedData?: Buffer): Script {
  const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  return new Script(code, { filename, cachedData });
}
