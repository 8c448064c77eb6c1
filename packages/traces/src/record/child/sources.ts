import Module from 'node:module';
import type { Journal } from '../journal/journal.js';

const { stripTypeScriptTypes } = Module as unknown as {
  stripTypeScriptTypes?: (code: string, options: object) => string;
};
const transformsTypes = /--experimental-transform-types/.test(
  `${process.execArgv} ${process.env.NODE_OPTIONS}`,
);

/** Each format that holds code, and what it is once types are stripped. Undefined leaves it to the syntax. */
const FORMATS: Record<string, { format: 'module' | 'commonjs' | undefined; typed: boolean } | undefined> = {
  undefined: { format: undefined, typed: false },
  commonjs: { format: 'commonjs', typed: false },
  module: { format: 'module', typed: false },
  typescript: { format: undefined, typed: true },
  'commonjs-typescript': { format: 'commonjs', typed: true },
  'module-typescript': { format: 'module', typed: true },
};

export interface Loaded {
  source: string;
  format: string | undefined;
}

/** A module with probes in it. Undefined where it is to load as it is. */
export function withProbes(journal: Journal, path: string, { source, format }: Loaded): Loaded | undefined {
  const kind = FORMATS[`${format}`];
  if (!kind || !journal.isProjectFile(path)) return undefined;
  const made = journal.instrument(path, () => (kind.typed ? stripTypes(source, path) : source), kind.format);
  return made && { source: made.code + made.map(), format: kind.format };
}

/** Node.js strips types after the loaders have run, which is too late for us. */
function stripTypes(source: string, path: string): string {
  if (!stripTypeScriptTypes) throw new Error('this Node.js cannot strip types');
  const { emitWarning } = process;
  // The function announces itself as experimental.
  process.emitWarning = () => {};
  try {
    return stripTypeScriptTypes(
      source,
      transformsTypes ? { mode: 'transform', sourceMap: true, sourceUrl: path } : {},
    );
  } finally {
    process.emitWarning = emitWarning;
  }
}
