import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

// Compiling the bundles would take a quarter of a short run, and Node 20 has no compile cache of its own.
// V8 ignores a cache that another version or other flags made, and then compiles as usual.

/**
 * Loads a CommonJS file that has no `import()`, from the bytecode that the build left beside it.
 * `onOwnCode` is told when the file's own top level starts and stops running.
 */
export function loadCached(file: string, onOwnCode: (runs: boolean) => void = () => {}): unknown {
  const script = compile(file, existsSync(`${file}.cache`) ? readFileSync(`${file}.cache`) : undefined);
  const load = createRequire(file);
  const loaded = new Map<string, unknown>();
  let isStarting = true;
  const require = (name: string): unknown => {
    if (loaded.has(name)) return loaded.get(name);
    if (isStarting) onOwnCode(false);
    loaded.set(name, load(name.startsWith('file:') ? fileURLToPath(name) : name));
    if (isStarting) onOwnCode(true);
    return loaded.get(name);
  };
  const module = { exports: {} };
  const run = script.runInThisContext() as (...parameters: unknown[]) => void;
  onOwnCode(true);
  try {
    run(module.exports, require, module, file, dirname(file));
    return module.exports;
  } finally {
    onOwnCode((isStarting = false));
  }
}

/**
 * V8 compiles a regular expression twice, and for our large ones the first step, to bytecode, costs the most. Those
 * made while this is on skip it. It must be off whenever Node loads a module, whose own cache would not fit.
 */
export function compileExpressionsAtOnce(on: boolean): void {
  setFlags(`--regexp-tier-up-ticks=${on ? 0 : 1}`);
}

export function writeCache(file: string): void {
  setFlags('--no-lazy');
  const script = compile(file);
  setFlags('--lazy');
  writeFileSync(`${file}.cache`, script.createCachedData());
}

/** `node:v8` takes some milliseconds to load, which most starts are spared. */
function setFlags(flags: string): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(flags);
}

function compile(filename: string, cachedData?: Buffer): Script {
  const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  return new Script(code, { filename, cachedData });
}
