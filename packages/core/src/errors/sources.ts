import type { Label } from '../parsing/prefix.js';
import type { Block } from './fold/block.js';
import { Lane } from './fold/lane.js';
import type { Row } from './row.js';

/** A run has at most so many parts. Further labels are taken for a logger's tags. */
const MAX_PARTS = 64;
const MAX_SOURCES = 512;
/** A block ends once so many lines of others have followed it. */
const IDLE_LINES = 1000;
/** Tools that sign their own lines, also when they run by themselves. */
const OWN_TAG = /^(?:nodemon|Nest|watch|vite|tsl|browser|webpack-[\w-]+)$/;

/** The lines that have the same labels, on one stream. */
export interface Source {
  lane: Lane;
  labels: readonly Label[];
  /** The part that they belong to, and how many of the labels its name has. */
  part: string | undefined;
  depth: number;
  /** What its lines are stored with: the part, or else the label that may turn out to be one. */
  label: string | undefined;
  /** The source without its last label. */
  outer: Source | undefined;
  /** A logger tags its message but not the trace under it, so lines with fewer labels may go on with this one. */
  tagged: Source | undefined;
  /** Some runners put two spaces after the label. It is so until a line shows otherwise. */
  isIndented: boolean;
  lastIndex: number;
}

/** Keeps apart the lines of each stream and label, so that they may interleave, and learns which labels name parts. */
export class Sources {
  readonly parts: Set<string> = new Set();
  private readonly byStream = new Map<string, Map<string, Source>>();
  /** The styles of label that a runner has been seen to use, each after the part that it runs in. */
  private readonly runnerStyles = new Set<string>();

  constructor(
    private readonly keepLevels: boolean,
    private readonly onBlock: (block: Block, source: Source) => void,
  ) {}

  all(): Source[] {
    return [...this.byStream.values()].flatMap((sources) => [...sources.values()]);
  }

  /** `labelKey` is the names of the labels, each followed by a newline. */
  get(stream: string, labelKey: string, labels: readonly Label[]): Source {
    let sources = this.byStream.get(stream);
    if (!sources) this.byStream.set(stream, (sources = new Map()));
    return sources.get(labelKey) ?? this.create(stream, labelKey, labels);
  }

  /** The source whose block a line is given to. */
  route(own: Source, row: Row): Source {
    const { tagged } = own;
    if (own.depth < own.labels.length) {
      for (let outer = own.outer; outer?.depth === own.depth; outer = outer.outer) outer.tagged = own;
    } else if (tagged && tagged.depth < tagged.labels.length) {
      if (tagged.lane.block || (row.tag.indent !== 0 && !own.lane.block?.hasFrames)) return tagged;
      own.tagged = undefined;
    }
    return own;
  }

  /** A logger tags the first line of a message. A runner labels every line, and whatever its program prints. */
  learnFrom(source: Source, { tag, printed }: Row): void {
    const label = source.labels[source.depth]!;
    if (label.isPart === 'no') return;
    const isBehindIt = source.depth === source.labels.length - 1;
    const isProgram = OWN_TAG.test(label.name)
      ? source.labels[source.depth + 1]?.name === label.name
      : (label.style === 'bar' &&
          (tag.isOutput ||
            (/[-._]\d+$/.test(label.name) &&
              /[A-Za-z]{2}[^|]*$/.test(printed.slice(printed.indexOf('|') + 1))))) ||
        (tag.isSign && label.style !== 'tag') ||
        (tag.frame && tag.indent > 0) ||
        (tag.isPlaced && tag.format && !tag.format.role) ||
        (isBehindIt && tag.indent < 0 && printed.endsWith(' '));
    if (isProgram) this.addRunner(source.part, label);
  }

  /** A runner in a part, or outside all, writes its labels like this one. */
  addRunner(part: string | undefined, { style, name }: Pick<Label, 'style'> & Partial<Label>): void {
    this.runnerStyles.add(`${part} ${style}`);
    if (name !== undefined && OWN_TAG.test(name)) this.runnerStyles.add(`${part} ${style} ${name}`);
    for (const source of this.all()) this.assign(source);
  }

  /** Ends the blocks of sources that have long been silent, and lets go of their lines. */
  expire(count: number): void {
    for (const [stream, sources] of this.byStream) {
      for (const [labelKey, source] of sources) {
        if (count - source.lastIndex <= IDLE_LINES) continue;
        source.lane.rest();
        if (source.depth < source.labels.length || this.byStream.size > MAX_SOURCES) sources.delete(labelKey);
      }
      if (sources.size === 0) this.byStream.delete(stream);
    }
  }

  private create(stream: string, labelKey: string, labels: readonly Label[]): Source {
    const outerLabelKey = labelKey.slice(0, -1 - (labels.at(-1)?.name.length ?? 0));
    const source: Source = {
      lane: new Lane(this.keepLevels, (block) => this.onBlock(block, source)),
      labels,
      part: undefined,
      depth: 0,
      label: undefined,
      outer: labels.length > 0 ? this.get(stream, outerLabelKey, labels.slice(0, -1)) : undefined,
      tagged: undefined,
      isIndented: labels.length > 0,
      lastIndex: Infinity,
    };
    this.assign(source);
    this.byStream.get(stream)!.set(labelKey, source);
    return source;
  }

  /** Takes as many of a source's labels into its part as are known to be a runner's. */
  private assign(source: Source): void {
    for (const { name, style, isPart } of source.labels.slice(source.depth)) {
      const label = source.part === undefined ? name : `${source.part} ${name}`;
      const key = `${source.part} ${style}${OWN_TAG.test(name) ? ` ${name}` : ''}`;
      const isNamed = isPart === 'yes' || this.runnerStyles.has(key);
      if (!isNamed || (this.parts.size >= MAX_PARTS && !this.parts.has(label))) {
        source.label = source.part ?? (isPart === 'maybe' ? name : undefined);
        return;
      }
      this.parts.add((source.label = source.part = label));
      source.depth++;
    }
  }
}
