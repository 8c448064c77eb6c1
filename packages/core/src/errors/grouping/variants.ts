import type { ErrorEvent } from '../../types.js';
import { templateOf } from './template.js';

const MAX_TRACES = 500;
const MAX_VARIANTS = 8;
const MAX_FRAMES = 30;
/** The part of a frame that holds no arguments. */
const FRAME = /^(?:[ \t]+(?:at |from |File "|\S+\.go:\d).*|#\d+ \S+)/gm;
/** In these a runtime names what is missing from the program, so another word is another problem. */
const NAMES_CODE = /not defined|undefined|is not a|attribute|null|nil\b|\[(?:test:|place) /i;
/** A class, a system's code, or the digits that a template keeps. */
const KIND_OF_FAILURE = /(?:Error|Exception)\b|\bE[A-Z_]{4}|[⁰¹²³⁴-⁹]/;

/**
 * One `throw` words its message anew for each user or file, and no pattern tells a name from any other word.
 * But within a build, messages that have all their frames and most of their words in common are one problem.
 */
export class Variants {
  private readonly traces = new Map<string, { fingerprint: string; words: string[] }[]>();

  /** The fingerprint of the first event of which this one is a variant, or its own. */
  fingerprintOf({ fingerprint, message, text, file, line }: ErrorEvent, final: boolean): string {
    if (NAMES_CODE.test(message)) return fingerprint;
    const frames = text.match(FRAME);
    if (!frames) return fingerprint;
    const trace = `${file}:${line}${frames.slice(0, MAX_FRAMES).join('')}`;
    // The added space makes a copy: parts of the message would keep all that was read with it alive.
    const words = ` ${templateOf(message, true)}`.split(' ').slice(1);
    const variants = this.traces.get(trace) ?? [];
    const first = variants.find((variant) => areAlike(variant.words, words));
    if (first || !final) return first?.fingerprint ?? fingerprint;
    if (this.traces.size >= MAX_TRACES) this.traces.clear();
    this.traces.set(trace, [...variants.slice(1 - MAX_VARIANTS), { fingerprint, words }]);
    return fingerprint;
  }
}

/** One word stands for another, maybe several times. */
function areAlike(a: string[], b: string[]): boolean {
  if (a.length !== b.length || a.length < 3) return false;
  const bare = (word = '') => word.replace(/[.,:;)]+$/, '');
  const changes = new Set(a.flatMap((word, at) => (word === b[at] ? [] : `${bare(word)} ${bare(b[at])}`)));
  return changes.size <= 1 && !KIND_OF_FAILURE.test([...changes].join());
}
