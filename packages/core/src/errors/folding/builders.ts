import type { RunLine } from '../../parsing/line-parser.js';
import { BlockBuilder } from './block-builder.js';
import { indentOf, type Block } from './block.js';

/** So many streams, and labels on each, are followed before the oldest is forgotten. */
const MAX_LABELS = 128;

interface Stream {
  /** By label. */
  builders: Map<string | undefined, BlockBuilder>;
  /** Where the latest line with no part went. */
  latest: BlockBuilder | undefined;
}

/** Gives each program a block builder of its own on each stream, so that their lines may interleave. */
export class Builders {
  private readonly streams = new Map<string, Stream>();

  constructor(
    private readonly keepLevels: boolean,
    private readonly onBlock: (block: Block, builder: BlockBuilder) => void,
  ) {}

  all(): BlockBuilder[] {
    return [...this.streams.values()].flatMap(({ builders }) => [...builders.values()]);
  }

  for({ stream: name, part, tag, text }: RunLine): BlockBuilder {
    let stream = this.streams.get(name);
    if (!stream) {
      for (const [oldName, old] of this.streams) {
        if (this.streams.size < MAX_LABELS) break;
        for (const builder of old.builders.values()) builder.close();
        this.streams.delete(oldName);
      }
      this.streams.set(name, (stream = { builders: new Map(), latest: undefined }));
    }
    if (part !== undefined) return this.named(stream, part);
    const { latest, builders } = stream;
    // A logger tags its message, but not the trace under it.
    if (latest && (tag === latest.label || (tag === undefined && (latest.block || indentOf(text) !== 0))))
      return latest;
    if (latest?.label === undefined && latest?.block?.expectsMore && !builders.has(tag)) return latest;
    return (stream.latest = this.named(stream, tag));
  }

  /** Drops the open block that is this line alone. Tells whether there was one. */
  abandon(row: RunLine): boolean {
    const builder = this.all().find(({ block }) => block?.start === row && block.last === row);
    if (builder) builder.block = undefined;
    return builder !== undefined;
  }

  private named({ builders }: Stream, label: string | undefined): BlockBuilder {
    const known = builders.get(label);
    if (known) return known;
    for (const [oldLabel, old] of builders) {
      if (builders.size < MAX_LABELS) break;
      old.close();
      builders.delete(oldLabel);
    }
    const builder: BlockBuilder = new BlockBuilder(label, this.keepLevels, (block) =>
      this.onBlock(block, builder),
    );
    builders.set(label, builder);
    return builder;
  }
}
