import Module, { type LoadFnOutput } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Journal } from '../journal/journal.js';
import { hookDatabase } from './databases.js';
import type { Recorder } from './recorder.js';
import { withProbes } from './sources.js';

type Load = (
  url: string,
  context: object,
  next: (url: string, context: object) => LoadFnOutput,
) => LoadFnOutput;

interface Loaders {
  prototype: { exports?: unknown; _compile: (source: string, path: string, format?: string) => unknown };
  register: (...args: unknown[]) => unknown;
  registerHooks?: (hooks: { load: Load }) => { deregister: () => void };
}

const loaders = Module as unknown as Loaders;
const { apply } = Reflect;
const decoder = new TextDecoder();

/** Every compiler for CommonJS, tsx among them, ends by handing its output to `_compile`. */
export function hookCommonJs(recorder: Recorder): void {
  const { journal } = recorder;
  const { _compile: compile } = loaders.prototype;
  loaders.prototype._compile = function _compile(source, path, format) {
    // `node -e` compiles a wrapper, under a name that is no path.
    const loaded = path.endsWith(']-wrapper') ? undefined : withProbes(journal, path, { source, format });
    const result: unknown = apply(
      compile,
      this,
      loaded ? [loaded.source, path, loaded.format] : [source, path, format],
    );
    hookDatabase(recorder, path, this.exports);
    return result;
  };
}

/**
 * The hook registered last sees what the others have made. Ours must see JavaScript, so it is registered anew after
 * each of the program's. `url` is the module that exports `load` for the hooks' own thread.
 */
export function hookModules(journal: Journal, url: string): void {
  const { register, registerHooks } = loaders;
  const inThread = registerHooks && hasSoundHooksInThread() ? registerHooks : undefined;
  let registration: { deregister: () => void } | undefined;
  const registerOurs = (): void => {
    registration?.deregister();
    if (!inThread) return void register(url);
    registration = inThread({ load: (url, context, next) => instrumented(journal, url, next(url, context)) });
  };
  const thenOurs = <Args extends unknown[], Result>(theirs: (...args: Args) => Result) => {
    return (...args: Args): Result => {
      const result: Result = apply(theirs, Module, args);
      registerOurs();
      return result;
    };
  };
  registerOurs();
  // Hooks in this thread come after all those in the hooks' thread, whenever they were registered.
  if (inThread) loaders.registerHooks = thenOurs(inThread);
  else loaders.register = thenOurs(register);
  Module.syncBuiltinESMExports();
}

/** The `load` hook for the hooks' own thread. Of its registrations, only the outermost acts. */
export function createLoadHook(
  journal: () => Journal | undefined,
): (...args: Parameters<Load>) => Promise<LoadFnOutput> {
  const loading = new Set<string>();
  return async (url, context, next) => {
    const active = journal();
    if (!active || loading.has(url)) return next(url, context);
    loading.add(url);
    try {
      return instrumented(active, url, await next(url, context));
    } finally {
      loading.delete(url);
    }
  };
}

function instrumented(journal: Journal, url: string, output: LoadFnOutput): LoadFnOutput {
  const { source, format } = output;
  if (source == null || format == null || !url.startsWith('file:')) return output;
  const path = fileURLToPath(url);
  if (!journal.isProjectFile(path) || !/^(module|commonjs)/.test(format)) return output;
  const text = typeof source === 'string' ? source : decoder.decode(source);
  const loaded = withProbes(journal, path, { source: text, format });
  return loaded ? { ...output, source: loaded.source, format: loaded.format } : output;
}

/** Earlier releases of `registerHooks` change how CommonJS loads, and fail beside hooks of the other kind. */
function hasSoundHooksInThread(): boolean {
  const [major = 0, minor = 0, patch = 0] = process.versions.node.split('.').map(Number);
  const release = minor * 100 + patch;
  return major > 25 || release >= ({ 22: 2203, 24: 1101, 25: 100 }[major] ?? Infinity);
}
