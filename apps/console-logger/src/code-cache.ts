import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

// Compiling the writer's bundle takes a tenth of a short run, and Node 20 has no compile cache of its own.
// V8 ignores a cache that another version or other flags made, and then compiles as usual.

/** Loads a CommonJS file that has no `import()`, from the bytecode that the build left beside it. */
export function loadCached(file: string): unknown {
  const cachedData = existsSync(`${file}.cache`) ? readFileSync(`${file}.cache`) : undefined;
  const module = { exports: {} };
  const run = compile(file, cachedData).runInThisContext() as (...parameters: unknown[]) => void;
  run(module.exports, createRequire(file), module, file, dirname(file));
  return module.exports;
}

/** For the build. `setFlags` is `v8.setFlagsFromString`, which the wrapper need not load. */
export function writeCache(file: string, setFlags: (flags: string) => void): void {
  setFlags('--no-lazy');
  const script = compile(file);
  setFlags('--lazy');
  writeFileSync(`${file}.cache`, script.createCachedData());
}

function compile(filename: string, cachedData?: Buffer): Script {
  const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  return new Script(code, { filename, cachedData });
}
