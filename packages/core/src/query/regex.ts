import { allOf, type Requirement } from './requirement.js';

const ATOM = /\\[^]|\[(?:\\[^]|[^\]\\])*\]?|\{[\d,]*\}?|[^]/gu;

/** The runs of plain text that stand outside every group. Anything doubtful constrains nothing. */
export function regexRequirement(pattern: string): Requirement {
  // These escapes run on for some characters, and engines differ on brackets inside a class.
  if (/\\[^\W_bBdDsSwWnrt]|\[\^?\]|\[:/.test(pattern)) return null;
  const runs: string[][] = [[]];
  let depth = 0;
  for (const atom of pattern.match(ATOM) ?? []) {
    if (atom === '|' && depth === 0) return null;
    if (atom === '(') depth++;
    if (depth === 0 && /^([^\\.^$*+?()[\]{}]|\\\W)$/u.test(atom)) {
      runs.at(-1)!.push(atom.replace(/^\\/, ''));
    } else {
      if (/^[*?{]/.test(atom)) runs.at(-1)!.pop();
      runs.push([]);
    }
    if (atom === ')') depth--;
  }
  return allOf(runs.filter((run) => run.length > 0).map((run) => run.join('')));
}
