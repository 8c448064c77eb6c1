import { dirname } from 'node:path';
import { InputError } from '@console-mcp/core';
import type { Invocation, Linter, Setting } from './linters/linter.js';
import { languageOf, ownerOfConfig, type Language } from './linters/registry.js';

/** The paths of one command line, well below what the system allows. A `.cmd` launcher allows 8,191. */
const MAX_BATCH_LENGTH = process.platform === 'win32' ? 6000 : 100_000;
const ROOM_FOR_FLAG = 10;

/** Files for one start of one linter. */
export interface Batch {
  linter: Linter;
  /** Undefined where the linter is missing. */
  invocation: Invocation | undefined;
  setting: Setting;
  files: string[];
}

/** Decides which linter gets which files, and which one gets the config. */
export function planBatches(files: readonly string[], setting: Setting): Batch[] {
  const languages = new Set(files.flatMap((file) => languageOf(file) ?? []));
  const owner = setting.config ? ownerOfConfig(setting.config) : undefined;
  const configured = [...languages].find(
    ({ linters }) => languages.size === 1 || (owner && linters.includes(owner)),
  );
  if (setting.config && languages.size > 0 && !configured) {
    throw new InputError(
      `The config ${setting.config} belongs to none of the linters of these files. Lint one language at a time with it.`,
    );
  }

  const batches: Batch[] = [];
  for (const language of languages) {
    const own = language === configured ? setting : { ...setting, config: undefined };
    const linters = owner && language.linters.includes(owner) ? [owner] : language.linters;
    batches.push(...group(filesOf(language, files), linters, own));
  }
  return batches;
}

function filesOf(language: Language, files: readonly string[]): string[] {
  return files.filter((file) => languageOf(file) === language);
}

function group(files: string[], linters: readonly Linter[], setting: Setting): Batch[] {
  const batches: Batch[] = [];
  const filling = new Map<string, { batch: Batch; length: number }>();
  const byFolder = new Map<string, Choice>();
  for (const file of files) {
    const earlier = byFolder.get(dirname(file));
    const choice = earlier && !earlier.linter.readsFileToLocate ? earlier : choose(file, linters, setting);
    byFolder.set(dirname(file), choice);
    const key = JSON.stringify([choice.linter.name, choice.invocation]);
    let open = filling.get(key);
    if (!open || (choice.invocation && open.length > MAX_BATCH_LENGTH)) {
      open = { batch: { ...choice, setting, files: [] }, length: 0 };
      filling.set(key, open);
      batches.push(open.batch);
    }
    open.batch.files.push(file);
    open.length += file.length + ROOM_FOR_FLAG;
  }
  return batches;
}

type Choice = Pick<Batch, 'linter' | 'invocation'>;

function choose(file: string, linters: readonly Linter[], setting: Setting): Choice {
  for (const linter of linters) {
    const invocation = linter.locate(file, setting);
    if (invocation) return { linter, invocation };
  }
  return { linter: linters.at(-1)!, invocation: undefined };
}
