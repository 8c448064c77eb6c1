import { dirname, isAbsolute } from 'node:path';
import { isProjectFile, shownPath } from '../../../record/project-files.js';
import type { Frame } from '../../protocol.js';
import { ATOMICS_WAIT, type Look } from '../link.js';
import { pathOf, type Script } from './script.js';

const MAX_SITES = 200;
const MAX_FRAMES = 12;
/** The function that `instrument` adds at the end of a module. */
const PROBES_FUNCTION = /^\$ct_*$/;

/** The stack below the agent's call. This is the journal's `Error`, so the program's is left alone. */
export function captureStack(): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, {
    prepareStackTrace: (_: Error, sites: unknown) => sites,
    stackTraceLimit: MAX_SITES,
  });
  const sites: unknown = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  // It is text if the thread was itself formatting a stack. The first three are this, `look` and the agent's expression.
  return Array.isArray(sites) ? sites.slice(3) : [];
}

/** The project's frames, at the source's lines. `folder` holds the recorder's own files. */
export function describeStack(
  sites: readonly NodeJS.CallSite[],
  root: string,
  folder: string,
  scriptAt: (path: string, hash: string) => Script | undefined,
): Omit<Look, 'time'> {
  const frames: Frame[] = [];
  /** Those above the project's innermost frame. */
  let above: NodeJS.CallSite[] = [];
  let isRecording = false;
  for (const site of sites) {
    const path = pathOf(site.getScriptNameOrSourceURL() ?? '', root);
    if ((path && dirname(path) === folder) || PROBES_FUNCTION.test(site.getFunctionName() ?? '')) {
      isRecording ||= frames.length === 0;
      continue;
    }
    const position = { lineNumber: site.getLineNumber()! - 1, columnNumber: site.getColumnNumber()! - 1 };
    const place =
      path && isProjectFile(path, root) ? scriptAt(path, site.getScriptHash())?.placeOf(position) : undefined;
    if (place && isAbsolute(place.file) && isProjectFile(place.file, root))
      frames.push({ function: nameOf(site), file: shownPath(place.file, root), line: place.line });
    else if (frames.length === 0) above.push(site);
  }
  if (isRecording || frames.length === 0) above = [];
  const called = above.at(-1);
  const inside = sites[0] && nameOf(sites[0]) === ATOMICS_WAIT ? ATOMICS_WAIT : called && nameOf(called);
  return { isIdle: sites.length === 0, frames: frames.slice(0, MAX_FRAMES), inside };
}

function nameOf(site: NodeJS.CallSite): string {
  const [type, name] = [site.getTypeName(), site.getFunctionName()];
  if (!name) return '(anonymous)';
  // A method of a class, rather than a function that was called on a module, a timer or a proxy.
  const isMethod = type && !/^(Object|Module|Function|Proxy)$/.test(type) && site.getMethodName() === name;
  return isMethod ? `${type}.${name}` : name;
}
