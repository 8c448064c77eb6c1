import { basename, extname } from 'node:path';
import { textOrNothing } from '../files/lookup.js';
import { biome } from './biome.js';
import { buf } from './buf.js';
import { eslint } from './eslint.js';
import type { Linter } from './linter.js';
import { mypy } from './mypy.js';
import { oxlint } from './oxlint.js';
import { protolint } from './protolint.js';
import { pyright } from './pyright.js';
import { ruff } from './ruff.js';
import { tsc } from './tsc.js';

export interface Language {
  endings: readonly string[];
  /** The first of these that is installed runs. */
  linters: readonly Linter[];
  /** Each of these runs too, where the project is set up for it. */
  others?: readonly Linter[];
}

const LANGUAGES: readonly Language[] = [
  { endings: ['.proto'], linters: [protolint, buf] },
  {
    endings: ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.vue', '.svelte', '.astro'],
    linters: [eslint],
    others: [biome, oxlint, tsc],
  },
  { endings: ['.py', '.pyi', '.ipynb'], linters: [ruff], others: [mypy, pyright] },
];

export const ENDINGS: readonly string[] = LANGUAGES.flatMap(({ endings }) => endings);

export function languageOf(file: string): Language | undefined {
  const ending = extname(file);
  return LANGUAGES.find(({ endings }) => endings.includes(ending));
}

/** The linter that a config file is written for, if its name or its content tells. */
export function ownerOfConfig(config: string): Linter | undefined {
  const name = basename(config);
  const other = [biome, oxlint, mypy, pyright].find((linter) => name.includes(linter.name));
  if (other) return other;
  if (/^[jt]sconfig.*\.json$/.test(name)) return tsc;
  if (/\.[cm]?[jt]s$/.test(name)) return eslint;
  const text = textOrNothing(config);
  if (name.endsWith('.toml')) return /protolint/.test(name) ? protolint : ruff;
  if (/(?:^|[{,]\s*)["']?version["']?\s*:\s*["']?v\d/m.test(text)) return buf;
  const named = [eslint, protolint, buf].find((linter) => name.includes(linter.name));
  if (named) return named;
  if (/^lint:/m.test(text)) return protolint;
  return /\b(?:rules|extends)["']?\s*:/.test(text) ? eslint : undefined;
}
