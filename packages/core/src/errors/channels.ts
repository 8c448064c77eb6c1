import type { Label } from '../parsing/prefix.js';
import type { Block } from './fold/block.js';
import { BlockBuilder } from './fold/builder.js';
import type { Row } from './row.js';

/** A run has at most so many parts. Further labels are taken for a logger's tags. */
const MAX_PARTS = 64;
const MAX_STREAMS = 512;
/** A block ends once so many lines of others have followed it. */
const IDLE_LINES = 1000;
/** Tools that tag their own lines, as `[nodemon]` does, also when no runner is involved. */
const OWN_TAG = /^(?:nodemon|Nest|watch|vite|tsl|browser|webpack-[\w-]+)$/;

/** The lines that have the same labels, on one stream. */
export interface Channel {
  builder: BlockBuilder;
  labels: readonly Label[];
  /** The part that they belong to, and how many of the labels its name has. */
  part: string | undefined;
  depth: number;
  /** What its lines are stored with: the part, or else the label that may turn out to be one. */
  label: string | undefined;
  /** The channel without its last label. */
  outer: Channel | undefined;
  /** The channel of the latest tagged line. `[db] Error: x` has a tag and its frames do not, so they are sent there. */
  tagged: Channel | undefined;
  /** Some runners put two spaces after the label. This is assumed until a line has only one. */
  isIndented: boolean;
  lastIndex: number;
}

/** Keeps apart the lines of each stream and label, so that they may interleave, and learns which labels name parts. */
export class Channels {
  readonly parts: Set<string> = new Set();
  private readonly byStream = new Map<string, Map<string, Channel>>();
  /** The styles of label that a runner has been seen to use, each after the part that it runs in. */
  private readonly runnerStyles = new Set<string>();

  constructor(
    private readonly keepLevels: boolean,
    private readonly onBlock: (block: Block, channel: Channel) => void,
  ) {}

  all(): Channel[] {
    return [...this.byStream.values()].flatMap((channels) => [...channels.values()]);
  }

  /** `labelKey` is the names of the labels, each followed by a newline. */
  get(stream: string, labelKey: string, labels: readonly Label[]): Channel {
    let channels = this.byStream.get(stream);
    if (!channels) this.byStream.set(stream, (channels = new Map()));
    return channels.get(labelKey) ?? this.create(stream, labelKey, labels);
  }

  /** The channel whose block a line is given to. */
  route(own: Channel, row: Row): Channel {
    const { tagged } = own;
    if (own.depth < own.labels.length) {
      for (let outer = own.outer; outer?.depth === own.depth; outer = outer.outer) outer.tagged = own;
    } else if (tagged && tagged.depth < tagged.labels.length) {
      if (tagged.builder.block || (row.tag.indent !== 0 && !own.builder.block?.hasFrames)) return tagged;
      own.tagged = undefined;
    }
    return own;
  }

  /** Learns whether a label is a runner's. A logger tags only a message's first line, and a runner every line. */
  learnFrom(channel: Channel, { tag, printed }: Row): void {
    const label = channel.labels[channel.depth]!;
    if (label.isPart === 'no') return;
    const isBehindIt = channel.depth === channel.labels.length - 1;
    const isProgram = OWN_TAG.test(label.name)
      ? channel.labels[channel.depth + 1]?.name === label.name
      : (label.style === 'bar' &&
          (tag.isOutput ||
            (/[-._]\d+$/.test(label.name) &&
              /[A-Za-z]{2}[^|]*$/.test(printed.slice(printed.indexOf('|') + 1))))) ||
        (tag.isLifecycle && label.style !== 'tag') ||
        (tag.frame && tag.indent > 0) ||
        (tag.hasLineNumber && tag.format && !tag.format.role) ||
        (isBehindIt && tag.indent < 0 && printed.endsWith(' '));
    if (isProgram) this.addRunner(channel.part, label);
  }

  /** Notes that a runner, inside `part` or at the top level, writes its labels in this style. */
  addRunner(part: string | undefined, { style, name }: Pick<Label, 'style'> & Partial<Label>): void {
    this.runnerStyles.add(`${part} ${style}`);
    if (name !== undefined && OWN_TAG.test(name)) this.runnerStyles.add(`${part} ${style} ${name}`);
    for (const channel of this.all()) this.assign(channel);
  }

  /** Ends the blocks of channels that have long been quiet, and frees their lines. */
  expire(count: number): void {
    for (const [stream, channels] of this.byStream) {
      for (const [key, channel] of channels) {
        if (count - channel.lastIndex <= IDLE_LINES) continue;
        channel.builder.shrink();
        if (channel.depth < channel.labels.length || this.byStream.size > MAX_STREAMS) channels.delete(key);
      }
      if (channels.size === 0) this.byStream.delete(stream);
    }
  }

  private create(stream: string, labelKey: string, labels: readonly Label[]): Channel {
    const outerLabelKey = labelKey.slice(0, -1 - (labels.at(-1)?.name.length ?? 0));
    const channel: Channel = {
      builder: new BlockBuilder(this.keepLevels, (block) => this.onBlock(block, channel)),
      labels,
      part: undefined,
      depth: 0,
      label: undefined,
      outer: labels.length > 0 ? this.get(stream, outerLabelKey, labels.slice(0, -1)) : undefined,
      tagged: undefined,
      isIndented: labels.length > 0,
      lastIndex: Infinity,
    };
    this.assign(channel);
    this.byStream.get(stream)!.set(labelKey, channel);
    return channel;
  }

  /** Takes as many of a channel's labels into its part as are known to be a runner's. */
  private assign(channel: Channel): void {
    for (const { name, style, isPart } of channel.labels.slice(channel.depth)) {
      const label = channel.part === undefined ? name : `${channel.part} ${name}`;
      const key = `${channel.part} ${style}${OWN_TAG.test(name) ? ` ${name}` : ''}`;
      const isNamed = isPart === 'yes' || this.runnerStyles.has(key);
      if (!isNamed || (this.parts.size >= MAX_PARTS && !this.parts.has(label))) {
        channel.label = channel.part ?? (isPart === 'maybe' ? name : undefined);
        return;
      }
      this.parts.add((channel.label = channel.part = label));
      channel.depth++;
    }
  }
}
