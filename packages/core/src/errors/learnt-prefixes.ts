import { detach } from '../fields/values.js';
import { firstWords, type Label } from '../parsing/prefix.js';
import { escapeRegExp } from '../pattern.js';
import type { Row } from './row.js';
import type { Tag } from './tag.js';

const MAX_PREFIXES = 64;

/** One run's prefixes of no known style. Each is learnt from a frame, error or record behind it: `ui: a.ts(1,5): error`. */
export class LearntPrefixes {
  private readonly patterns: RegExp[] = [];
  /** The shapes of line that have none of them. */
  private bare = new WeakSet<Tag>();

  /** Learns the prefix that a line's tag has found, and tells whether it is new. */
  learn(row: Row): boolean {
    if (this.match(row)) return false;
    const source = escapeRegExp(firstWords(row.text, row.tag.prefixWords))
      .replace(/\d+/g, '\\d+')
      .replace(/ +(?!$)/g, ' +');
    if (this.patterns.unshift(new RegExp(`^${source.slice(0, -1)}(?:\\s|$)`)) > MAX_PREFIXES)
      this.patterns.pop();
    this.bare = new WeakSet();
    return true;
  }

  /** A line without its learnt prefix, and the name in that. */
  match(row: Row): { row: Row; label: Label | undefined } | undefined {
    if (this.patterns.length === 0 || this.bare.has(row.tag)) return undefined;
    for (const pattern of this.patterns) {
      const prefix = pattern.exec(row.text)?.[0];
      if (prefix === undefined) continue;
      const name = prefix.match(/@?[A-Za-z]{2}[\w./@-]*/g)?.join(' ');
      return {
        row: row.from(prefix.length),
        label: name ? { name: detach(name), style: 'learnt', isPart: 'yes' } : undefined,
      };
    }
    this.bare.add(row.tag);
    return undefined;
  }
}
