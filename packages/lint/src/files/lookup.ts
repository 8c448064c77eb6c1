import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

const PROGRAM_ENDINGS = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];

export const NPM_PLACES: readonly string[] = ['node_modules/.bin'];
export const PYTHON_PLACES: readonly string[] = ['.venv', 'venv', 'env'].flatMap((environment) => [
  `${environment}/bin`,
  `${environment}/Scripts`,
]);

/** The folders that hold a file, from its own up to the root. */
export function foldersAbove(file: string): string[] {
  const parent = dirname(file);
  return parent === file ? [] : [parent, ...foldersAbove(parent)];
}

export function holdsAny(folder: string, names: readonly string[]): boolean {
  return names.some((name) => existsSync(join(folder, name)));
}

/** The nearest folder above a file that has one of `settings`: a file's name, and what it must hold. */
export function folderWith(file: string, settings: Record<string, RegExp | true>): string | undefined {
  return foldersAbove(file).find((folder) =>
    Object.entries(settings).some(([name, content]) =>
      content === true ? holdsAny(folder, [name]) : content.test(textOrNothing(join(folder, name))),
    ),
  );
}

/** The project's copy of a program, in one of `places` under a folder above the file; else the one on PATH. */
export function findProgram(
  name: string,
  file: string,
  places: readonly string[],
  env: NodeJS.ProcessEnv,
): string | undefined {
  const inProject = foldersAbove(file).flatMap((folder) => places.map((place) => join(folder, place)));
  const onPath = (env[pathVariable(env)] ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return [...inProject, ...onPath]
    .flatMap((folder) => PROGRAM_ENDINGS.map((ending) => join(folder, name + ending)))
    .find(isProgram);
}

/** Windows spells it `Path`. */
export function pathVariable(env: NodeJS.ProcessEnv): string {
  return 'PATH' in env ? 'PATH' : (Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH');
}

/** For hints only: a file that cannot be read is the linter's to report. */
export function textOrNothing(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch {
    return '';
  }
}

function isProgram(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
