import { withPlainSpaces } from '../lines/line-time.js';
import { learnPrefix, MAX_LAYERS } from './learn-prefix.js';
import { EVIDENT, labelIn, type Shape } from './prefix-shapes.js';
import { MAX_READ_CHARS } from './reading.js';

/** A run has at most so many parts. Further labels are taken for a logger's tags. */
const MAX_PARTS = 64;
const MAX_SHAPES = 8;
/** A learnt shape is forgotten after so many lines without it. */
const UNUSED_LINES = 200;
/** A package manager prints these before the runner starts. */
const SAYS_NOTHING = /^(?:$|[>$] [^:]*$|> \S+@)/;
/** Tools that sign their own lines, also when they run by themselves. */
const OWN_TAG = /^(?:nodemon|Nest|watch|vite|tsl|webpack-[\w-]+)$/;

/** The lines that stand behind one prefix, or behind none. */
export class Speaker {
  readonly shapes: (Shape & { unused: number })[] = [];
  readonly inner = new Map<string, Speaker>();
  /** A runner has been seen to write its labels in brackets, as loggers write their tags. */
  bracketsAreParts = false;
  /** The least indentation of its lines, and how much of that has been seen to belong to the prefix. */
  leastIndent = Infinity;
  margin = 0;
  /** The index of its first line. */
  first = Infinity;

  constructor(readonly part: string | undefined) {}
}

/** A line without its prefix. */
export interface Split {
  text: string;
  /** That of the text with its speaker's margin, while the margin is in question. */
  indent: number;
  speaker: Speaker;
  /** A label that is not known to name a part, and the speaker to whom it would belong. */
  tag: { label: string; of: Speaker } | undefined;
  /** The line from its last time on, unless a part's label follows that. */
  withTime: string | undefined;
}

/** All that is known of the prefixes in one run's output. A prefix has layers, as runners can run each other. */
export class Prefixes {
  readonly root = new Speaker(undefined);
  readonly parts = new Set<string>();

  split(line: string): Split {
    const split: Split = {
      text: withPlainSpaces(line),
      indent: 0,
      speaker: this.root,
      tag: undefined,
      withTime: undefined,
    };
    for (let layer = 0; layer < MAX_LAYERS; layer++) {
      const { speaker } = split;
      if (speaker.leastIndent > 0 && !split.tag) split.indent = split.text.search(/[^ ]|$/);
      if (speaker.margin > 0 && !split.tag)
        split.text = split.text.slice(Math.min(speaker.margin, split.indent));
      const { text } = split;
      const learnt = speaker.shapes.length > 0 ? matchLearnt(speaker, text) : undefined;
      const match = learnt ?? (text[0] === '{' ? null : EVIDENT.exec(text));
      if (!match) break;
      const label = labelIn(match);
      if (label !== undefined && split.tag) break;
      split.text = text.slice(match[0].length);
      const isPart = label === undefined || learnt !== undefined || namesPart(match, speaker, split.text);
      const inner = speaker.inner.get(label ?? '') ?? (isPart ? this.admit(speaker, label) : undefined);
      if (inner) [split.speaker, split.withTime] = [inner, label === undefined ? text : undefined];
      else split.tag = { label: label!, of: speaker };
    }
    return split;
  }

  /** Looks for a further layer in a line, given those around it. Tells whether it found one. */
  learn({ text, speaker, tag }: Split, around: readonly Split[], isAtStart: boolean): boolean {
    const others = around.filter(
      (other) =>
        other.speaker === speaker && other.tag?.label === tag?.label && !SAYS_NOTHING.test(other.text),
    );
    const shape = learnPrefix(
      text.slice(0, MAX_READ_CHARS),
      others.map((other) => other.text),
      isAtStart,
    );
    if (shape && tag) return shape.kind === 'time' && this.promote(tag);
    if (!shape || speaker.shapes.some((known) => known.pattern.source === shape.pattern.source)) return false;
    if (speaker.shapes.push({ ...shape, unused: 0 }) > MAX_SHAPES) speaker.shapes.shift();
    return true;
  }

  /** A tag has turned out to be a runner's label, and so are the others beside it. */
  promote({ label, of }: NonNullable<Split['tag']>): boolean {
    // The steps of `docker build` interleave, but are no programs.
    if (label.startsWith('#')) return false;
    of.bracketsAreParts = true;
    return this.admit(of, label) !== undefined;
  }

  private admit(outer: Speaker, label: string | undefined): Speaker | undefined {
    if (label !== undefined && this.parts.size >= MAX_PARTS) return undefined;
    const part =
      label === undefined || outer.part === undefined ? (label ?? outer.part) : `${outer.part} ${label}`;
    const speaker = new Speaker(part && ` ${part}`.slice(1));
    if (speaker.part !== undefined) this.parts.add(speaker.part);
    outer.inner.set(label ?? '', speaker);
    return speaker;
  }
}

export function isOwnTag(label: string): boolean {
  return OWN_TAG.test(label);
}

function matchLearnt({ shapes }: Speaker, text: string): RegExpExecArray | undefined {
  for (const [at, shape] of shapes.entries()) {
    const match = shape.pattern.exec(text);
    shape.unused = match ? 0 : shape.unused + 1;
    if (match) return match;
    if (shape.unused > UNUSED_LINES && shape.kind !== 'marked') shapes.splice(at, 1);
  }
  return undefined;
}

function namesPart([whole, bracketed, barred, task]: RegExpExecArray, outer: Speaker, rest: string): boolean {
  if (bracketed !== undefined)
    return (outer.bracketsAreParts || whole.includes(' ]')) && !isOwnTag(bracketed);
  // A second bar makes it a row of a table.
  return task !== undefined || (barred !== undefined && !rest.includes(' | '));
}
