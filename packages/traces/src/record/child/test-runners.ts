import Module from 'node:module';
import vm from 'node:vm';
import { PROBES_GLOBAL } from '../protocol.js';
import { watchTests } from './current-test.js';
import { hideProbesFromToString } from './function-source.js';
import type { Recorder } from './recorder.js';
import { restoreColumns } from './stack-columns.js';

interface Options {
  filename?: string;
  identifier?: string;
  columnOffset?: number;
  parsingContext?: vm.Context;
  context?: vm.Context;
}

interface VitestGlobals {
  __vitest_worker__?: {
    evaluatedModules?: { getModuleById(id: string): { meta?: { sourceMap?: string } } | undefined };
  };
}

type Evaluator = (code: string, ...rest: unknown[]) => object;

const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
const { runInContext } = vm.Script.prototype;
const { env } = process;

/**
 * Jest and Vitest compile modules themselves and evaluate them through `vm`, where no loader hook sees them. By then
 * types are gone and mocks are hoisted, so probes change neither.
 */
export function hookTestRunners(recorder: Recorder): void {
  const builtIns = new vm.Script('({ Error, Function, global: globalThis })');
  const prepared = new WeakSet<object>();
  const prepare = (context: object): void => {
    if (prepared.has(context)) return;
    prepared.add(context);
    const isOwn = context === globalThis;
    const realm = (
      isOwn ? { Error, Function, global: globalThis } : apply(runInContext, builtIns, [context])
    ) as typeof globalThis;
    watchTests(realm.global);
    if (isOwn) return;
    restoreColumns(realm.Error, recorder.journal.columns);
    defineProperty(realm.global, PROBES_GLOBAL, getOwnPropertyDescriptor(globalThis, PROBES_GLOBAL)!);
    hideProbesFromToString(recorder.journal, realm.Function);
  };
  // Vitest 5 keeps a module's map beside its code, in the state of its worker. The `vm` pools put that on their context.
  let latestContext: object = globalThis;
  const vitestMapOf = (id: string): string | undefined =>
    (latestContext as VitestGlobals).__vitest_worker__?.evaluatedModules?.getModuleById(id)?.meta?.sourceMap;
  const probed = new WeakSet<object>();

  /** `optionsAt` is the position of its options. A `Script` learns of its context only when it runs. */
  const hook = (name: string, optionsAt: number): void => {
    const exported = vm as unknown as Record<string, Evaluator | undefined>;
    const evaluate = (args: unknown[], run: (args: unknown[]) => object): object => {
      const [source, options] = [args[0], args[optionsAt] as Options | undefined];
      const filename = options?.filename ?? options?.identifier;
      if (!(env.VITEST ?? env.JEST_WORKER_ID) || typeof source !== 'string' || typeof filename !== 'string')
        return run(args);
      const code = recorder.journal.evaluated.withProbes(
        filename,
        source,
        options?.columnOffset ?? 0,
        vitestMapOf(filename),
      );
      if (code === source) return run(args);
      if (name !== 'Script') prepare(options?.parsingContext ?? options?.context ?? globalThis);
      const made = run([code, ...args.slice(1)]);
      if (name === 'Script') probed.add(made);
      return made;
    };
    if (!exported[name]) return;
    exported[name] = new Proxy(exported[name], {
      apply: (target, self, args) => evaluate(args, (given) => apply(target, self, given)),
      construct: (target, args, kind) => evaluate(args, (given) => construct(target, given, kind)),
    });
  };
  hook('runInThisContext', 1);
  hook('compileFunction', 2);
  hook('Script', 1);
  hook('SourceTextModule', 1);
  // Vitest's `vm` pools before version 4.
  const { runInContext: runText } = vm;
  vm.runInContext = (code, context, options) =>
    typeof options === 'object' && env.VITEST
      ? new vm.Script(code, options).runInContext(context, options)
      : runText(code, context, options);
  vm.Script.prototype.runInContext = function (context, options) {
    if (env.VITEST && '__vitest_worker__' in context) latestContext = context;
    if (probed.has(this)) prepare(context);
    return apply(runInContext, this, [context, options]);
  };
  const { runInThisContext } = vm.Script.prototype;
  vm.Script.prototype.runInThisContext = function (options) {
    if (probed.has(this)) prepare(globalThis);
    return apply(runInThisContext, this, [options]);
  };
  Module.syncBuiltinESMExports();
}
