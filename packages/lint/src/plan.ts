import { dirname } from 'node:path';
import { InputError } from '@console-mcp/core';
import type { Invocation, Linter, Setting } from './linters/linter.js';
import { languageOf, ownerOfConfig, type Language } from './linters/registry.js';
import { MAX_COMMAND_LENGTH } from './process/run-program.js';

const ROOM_FOR_FLAG = 10;

/** Files for one start of one linter. */
export interface Batch {
  language: Language;
  linter: Linter;
  /** Undefined where the linter is missing. */
  invocation: Invocation | undefined;
  /** The project has no settings for this missing linter, so another may stand in for it. */
  optional: boolean;
  setting: Setting;
  files: string[];
}

type Choice = Pick<Batch, 'linter' | 'invocation' | 'optional' | 'setting'>;

/** Decides which linters get which files, and which one gets the config. */
export function planBatches(files: readonly string[], setting: Setting): Batch[] {
  const languages = new Set(files.flatMap((file) => languageOf(file) ?? []));
  const owner = setting.config ? ownerOfConfig(setting.config) : undefined;
  const configured = [...languages].find(
    ({ linters, others = [] }) => languages.size === 1 || (owner && [...linters, ...others].includes(owner)),
  );
  if (setting.config && languages.size > 0 && !configured) {
    throw new InputError(
      `The config ${setting.config} belongs to none of the linters of these files. Lint one language at a time with it.`,
    );
  }

  const plain = { ...setting, config: undefined };
  return [...languages].flatMap((language) => {
    const { others = [] } = language;
    const own = files.filter((file) => languageOf(file) === language);
    const linters = owner && language.linters.includes(owner) ? [owner] : language.linters;
    const first = language === configured && !(owner && others.includes(owner)) ? setting : plain;
    return [
      ...group(language, own, (file) => choose(file, linters, first)),
      ...others.flatMap((linter) =>
        group(language, own, (file) =>
          linter === owner || linter.isSetUp?.(file)
            ? choose(file, [linter], linter === owner ? setting : plain)
            : undefined,
        ),
      ),
    ];
  });
}

function group(
  language: Language,
  files: string[],
  choiceFor: (file: string) => Choice | undefined,
): Batch[] {
  const batches: Batch[] = [];
  const filling = new Map<string, { batch: Batch; length: number }>();
  const byFolder = new Map<string, Choice | undefined>();
  for (const file of files) {
    const folder = dirname(file);
    if (!byFolder.has(folder) || byFolder.get(folder)?.linter.readsFileToLocate)
      byFolder.set(folder, choiceFor(file));
    const choice = byFolder.get(folder);
    if (!choice) continue;
    const key = JSON.stringify([choice.linter.name, choice.invocation, choice.optional]);
    let open = filling.get(key);
    if (!open || (choice.invocation && !choice.linter.takesWholeList && open.length > MAX_COMMAND_LENGTH)) {
      open = { batch: { ...choice, language, files: [] }, length: 0 };
      filling.set(key, open);
      batches.push(open.batch);
    }
    open.batch.files.push(file);
    open.length += file.length + ROOM_FOR_FLAG;
  }
  return batches;
}

function choose(file: string, linters: readonly Linter[], setting: Setting): Choice {
  for (const linter of linters) {
    const invocation = linter.locate(file, setting);
    if (invocation) return { linter, invocation, optional: false, setting };
  }
  const linter = linters.at(-1)!;
  return { linter, invocation: undefined, optional: !setting.config && !linter.isSetUp?.(file), setting };
}
