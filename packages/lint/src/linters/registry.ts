import { basename, extname } from 'node:path';
import { textOrNothing } from '../files/lookup.js';
import { buf } from './buf.js';
import { eslint } from './eslint.js';
import type { Linter } from './linter.js';
import { protolint } from './protolint.js';
import { ruff } from './ruff.js';

/** Of a language's linters, the first that is installed runs. */
export interface Language {
  endings: readonly string[];
  linters: readonly Linter[];
}

const LANGUAGES: readonly Language[] = [
  { endings: ['.proto'], linters: [protolint, buf] },
  {
    endings: ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.vue', '.svelte', '.astro'],
    linters: [eslint],
  },
  { endings: ['.py', '.pyi', '.ipynb'], linters: [ruff] },
];

export const ENDINGS: readonly string[] = LANGUAGES.flatMap(({ endings }) => endings);

export function languageOf(file: string): Language | undefined {
  const ending = extname(file);
  return LANGUAGES.find(({ endings }) => endings.includes(ending));
}

/** The linter that a config file is written for, if its name or its content tells. */
export function ownerOfConfig(config: string): Linter | undefined {
  const name = basename(config);
  if (/\.[cm]?[jt]s$/.test(name)) return eslint;
  if (name.endsWith('.toml')) return /protolint/.test(name) ? protolint : ruff;
  const text = textOrNothing(config);
  if (/(?:^|[{,]\s*)["']?version["']?\s*:\s*["']?v\d/m.test(text)) return buf;
  const named = [eslint, protolint, buf].find((linter) => name.includes(linter.name));
  if (named) return named;
  if (/^lint:/m.test(text)) return protolint;
  return /\b(?:rules|extends)["']?\s*:/.test(text) ? eslint : undefined;
}
