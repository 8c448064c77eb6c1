import { copyOf } from '../../remember.js';
import type { ErrorEvent } from '../../types.js';
import { withoutHash } from '../describing/paths.js';
import { fingerprintError } from './fingerprint.js';

const MAX_PROBLEMS = 2000;
/** Absolute paths that have fewer parts in common may be two checkouts of one project. */
const PROJECT_DEPTH = 4;

/** A fingerprint holds no folder, so this tells apart one message in two files of one name. */
export class SameNamedFiles {
  private readonly firstFiles = new Map<string, string>();

  tellApart(event: ErrorEvent, final: boolean): ErrorEvent {
    if (event.file === null) return event;
    const { fingerprint } = event;
    const file = withoutHash(event.file);
    const first = this.firstFiles.get(fingerprint);
    if (first === undefined && final) {
      if (this.firstFiles.size >= MAX_PROBLEMS) this.firstFiles.clear();
      this.firstFiles.set(fingerprint, copyOf(file));
    }
    const folder = first === undefined || first === file ? undefined : otherFolder(first, file);
    if (folder === undefined) return event;
    const apart = { ...event, message: `${event.message} [in folder ${folder}]` };
    return { ...apart, fingerprint: fingerprintError(apart) };
  }
}

/** The folder of `file`, unless both paths may name one file. */
function otherFolder(first: string, file: string): string | undefined {
  const [a = [], b = []] = [first, file].map((path) => path.split(/[/\\]/).slice(0, -1));
  const absolute = [first, file].filter((path) => /^(?:[/\\]|[A-Za-z]:|\.\.)/.test(path)).length;
  if (absolute === 0) return a.join() === b.join() ? undefined : b.join('/').slice(-100) || '.';
  const inOneProject =
    absolute === 2 &&
    a.length > PROJECT_DEPTH &&
    a.slice(0, PROJECT_DEPTH).every((part, at) => part === b[at]);
  // Folders with digits are made for a run or a release.
  const folder = b.at(-1) ?? '';
  return inOneProject && folder !== a.at(-1) && !/\d/.test(folder) ? folder.slice(-100) : undefined;
}
