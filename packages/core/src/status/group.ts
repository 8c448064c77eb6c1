import { quotesName, templateOf, wordingOf } from '../errors/template.js';
import type { Wording } from '../types.js';
import type { Candidate } from './candidate.js';

/** All occurrences of one error at one place, in the runs of one process. Inherited fields are the latest one's. */
export interface Group extends Candidate {
  /** The same for all places of one error, and for all its wordings. */
  family: string;
  /** The fingerprints of all its wordings. `fingerprint` is the smallest, so that their order does not matter. */
  fingerprints: string[];
  /** The runs that had it. */
  runIds: number[];
  /** Where one message is about several whole files. */
  files?: string[];
}

/** Further messages of a group are only counted with the group. */
const MAX_WORDINGS = 10;
/** A message with fewer words is not merged with others: too little is left once its value is masked. */
const MIN_WORDS = 5;
/** One quoted word that is no constant, a file of data, a host, or a proper name such as `Rio de Janeiro`. */
const VALUE =
  /(?<!\w)(['"])(?![A-Z_]+['"])[\w.@-]{1,60}\1|(?<![\w.-])[\w.-]{1,100}\.(?:png|jpe?g|gif|webp|pdf|csv|tsv|txt|xlsx?|docx?|zip|mp[34]|com|net|org|io|internal|local|test)\b(?![.(])|(?<=\p{Ll} )\p{Lu}\p{Ll}+(?:(?:[ -]\p{Ll}{2,3}){0,2}[ -]\p{Lu}\p{Ll}+){0,3}(?![\p{L}\d_(]|\.\w)/gu;
/** `a is not defined` and `b is not defined` are two problems, although they differ in only one word. */
const NAMES_CODE = /not defined|undefined|is not a|attribute|null|nil\b|\[test: /i;
/** A class, a system's code, or the digits that a template keeps. */
const KIND_OF_FAILURE = /(?:Error|Exception)\b|\bE[A-Z_]{4}|[⁰¹²³⁴-⁹]/;
const MAX_COMPARED = 50;

/** Joins the facts of one process into groups, the latest first. */
export function groupFacts(candidates: readonly Candidate[]): Group[] {
  const newestFirst = candidates.toSorted((a, b) => b.last.position - a.last.position);
  const familyOf = families(newestFirst);
  const sites = new Map<string, Candidate[][]>();
  const groups: Candidate[][] = [];
  for (const one of newestFirst) {
    const place = one.line === null && one.kind === 'build' ? '' : `${one.file}:${one.line}`;
    const key = `${familyOf(one)} ${place} ${one.setAside !== undefined}`;
    const alike = sites.get(key) ?? [];
    // A run whose parts were not recognised joins any part.
    const members =
      alike.find(([{ part } = one]) => part === one.part) ??
      alike.find(([{ part, runId } = one]) => runId !== one.runId && (part === null || one.part === null));
    if (members) members.push(one);
    else sites.set(key, [...alike, groups[groups.push([one]) - 1]!]);
  }
  return groups.map((members) => join(members, familyOf(members[0]!)));
}

/** Adds up the counts of messages that differ in more than their numbers and ids. The later wording stands for each. */
export function tallyWordings(wordings: Iterable<Wording>): Wording[] {
  const tally = new Map<string, Wording>();
  for (const { message, count } of wordings) {
    const key = wordingOf(message);
    const known = tally.get(key);
    if (known || tally.size < MAX_WORDINGS) tally.set(key, { message, count: count + (known?.count ?? 0) });
  }
  return [...tally.values()];
}

function join(members: Candidate[], family: string): Group {
  const latest = members[0]!;
  if (members.length === 1)
    return { ...latest, family, fingerprints: [latest.fingerprint], runIds: [latest.runId] };
  const ofItsRun = members.filter(({ runId }) => runId === latest.runId).reverse();
  const fingerprints = [...new Set(members.map(({ fingerprint }) => fingerprint))].sort();
  const files = [...new Set(ofItsRun.flatMap(({ file }) => file ?? []))];
  const messages = tallyWordings(
    ofItsRun.flatMap(({ messages, message, total }) => messages ?? { message, count: total }),
  );
  const rank = ofItsRun.flatMap((one) => one.rank ?? []).sort((a, b) => a.place - b.place)[0];
  // A recap at the end has less to say than the first report.
  const fullest = ofItsRun.findLast(({ traits }) => traits.format !== 'recap') ?? latest;
  return {
    ...fullest,
    ...{ family, fingerprints, fingerprint: fingerprints[0]!, rank, last: latest.last },
    runIds: members.map(({ runId }) => runId),
    count: countOf(members, 'count'),
    total: countOf(ofItsRun, 'total'),
    first: earliest(members),
    messages: messages.length > 1 ? messages : undefined,
    ...(files.length > 1 && { files }),
  };
}

export function earliest(members: readonly Candidate[]): Candidate['first'] {
  const least = (of: 'position' | 'time') =>
    members.reduce((low, { first }) => Math.min(low, first[of]), Infinity);
  return { position: least('position'), time: least('time') };
}

/** A tool may report each error in two formats, or again in a recap. That is not twice as many. */
function countOf(members: readonly Candidate[], field: 'count' | 'total'): number {
  const byRun = new Map<string, Map<string, number>>();
  for (const { runId, fingerprint, line, kind, traits, [field]: count } of members) {
    const formats = byRun.get(`${runId} ${fingerprint}`) ?? new Map<string, number>();
    const format = line !== null || kind === 'test' ? traits.format : '';
    byRun.set(`${runId} ${fingerprint}`, formats.set(format, count + (formats.get(format) ?? 0)));
  }
  return [...byRun.values()].reduce((sum, formats) => sum + Math.max(...formats.values()), 0);
}

/** Gives one key to messages that differ only in a value, such as a city. That shows only when they are compared. */
function families(candidates: readonly Candidate[]): (one: Candidate) => string {
  const names = new Map<string, string>();
  const thrown = new Map<string, { fingerprint: string; words: string[] }[]>();
  for (const one of candidates.toSorted((a, b) => (a.fingerprint < b.fingerprint ? -1 : 1))) {
    const { fingerprint, message, file, line, kind, traits } = one;
    if (names.has(fingerprint)) continue;
    let name = fingerprint;
    if (kind === 'build' && file !== null && line === null && message.split(' ').length >= MIN_WORDS) {
      // Next.js tells one fault in the project's settings once for each file.
      name = message;
    } else if (traits.isLogged && !traits.frames) {
      // A logging statement in a loop.
      const masked = message.replace(VALUE, (value, quote: string | undefined, at: number) =>
        quote && quotesName(message, at) ? value : '#',
      );
      if (masked !== message && masked.split(' ').length >= MIN_WORDS)
        name = `${file} ${templateOf(masked, false)}`;
    } else if (traits.frames && kind === 'runtime' && file !== null && !NAMES_CODE.test(message)) {
      // One `throw` that words its message anew for each user or file.
      const words = templateOf(message, true).split(' ');
      const others = thrown.get(traits.frames) ?? [];
      const like = others.find((other) => differInOneWord(other.words, words));
      if (like) name = like.fingerprint;
      else if (others.length < MAX_COMPARED) thrown.set(traits.frames, [...others, { fingerprint, words }]);
    }
    names.set(fingerprint, name);
  }
  return ({ fingerprint }) => names.get(fingerprint)!;
}

/** One word stands for another, maybe several times. */
function differInOneWord(a: string[], b: string[]): boolean {
  if (a.length !== b.length || a.length < 3) return false;
  const bare = (word = '') => word.replace(/[.,:;)]+$/, '');
  const changes = new Set(a.flatMap((word, at) => (word === b[at] ? [] : `${bare(word)} ${bare(b[at])}`)));
  return changes.size <= 1 && !KIND_OF_FAILURE.test([...changes].join());
}
