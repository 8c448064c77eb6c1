import type { ErrorEvent, ProjectFiles } from '../../types.js';
import { innermostFrame } from './locate.js';
import { isAbsolute, isLibrary, relativePath } from './paths.js';

const BUILT_FRAME =
  /^(\s+(?:at|❯) (?:.*?[( ])??)([^\s()]+\.[cm]?js)(?:\?[^\s:]*)?:(\d+):(\d+)(?=\)?(?: \{)?$)/gm;

/** Where the program that printed an error was running, as far as its output tells. */
export interface Workdir {
  part?: string;
  /** As printed: absolute, or relative to the command's. */
  folder?: string;
  /** The name of the package whose script it is. */
  script?: string;
}

/** Makes an error's path relative to the command's folder, and follows a source map if it lies in built code. */
export function relocate(event: ErrorEvent, where: Workdir, cwd?: string, files?: ProjectFiles): ErrorEvent {
  if (event.file === null) return event;
  const inSource = files && event.kind !== 'build' ? throughSourceMaps(event, files, cwd) : undefined;
  if (inSource) return inSource;
  if (isAbsolute(event.file) || (cwd !== undefined && event.text.includes(`${cwd}/${event.file}`)))
    return event;
  const folder = where.folder && relativePath(`${where.folder}/`, cwd);
  const inFolder = folder && !event.file.startsWith(folder) ? normalised(folder + event.file) : event.file;
  const hints = [where.script, ...(where.part?.split(/[ :]/) ?? [])].filter((hint) => hint !== undefined);
  const file = files?.find(inFolder, hints) ?? files?.find(event.file, hints) ?? inFolder;
  return file === event.file ? event : { ...event, file };
}

function throughSourceMaps(event: ErrorEvent, files: ProjectFiles, cwd?: string): ErrorEvent | undefined {
  const text = event.text.replace(
    BUILT_FRAME,
    (frame, start: string, printed: string, line: string, column: string) => {
      const built = {
        file: relativePath(printed, cwd),
        line: Number(line),
        column: Number(column),
        name: '',
      };
      const source = isLibrary(built, cwd) ? undefined : files.original(built);
      return source ? `${start}${source.file}:${source.line}:${source.column}` : frame;
    },
  );
  if (text === event.text) return undefined;
  const place = innermostFrame(text.split('\n'), (frame) => !isLibrary(frame, cwd));
  return (
    place && { ...event, text, file: relativePath(place.file, cwd), line: place.line, column: place.column }
  );
}

function normalised(path: string): string {
  const shorter = path.replace(/(?<=^|\/)(?!\.\.\/)[^/]+\/\.\.\//, '');
  return shorter === path ? path : normalised(shorter);
}
