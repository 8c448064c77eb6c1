import type { ErrorEvent } from '../../types.js';
import { quotesName, templateOf } from './template.js';

const MAX_STATEMENTS = 500;
/** A shorter message says too little beside its value. */
const MIN_WORDS = 5;
/** One quoted word that is no constant, or the name of a file of data. */
const VALUE =
  /(?<!\w)(['"])(?![A-Z_]+['"])[\w.@-]{1,60}\1|(?<![\w.-])[\w.-]{1,100}\.(?:png|jpe?g|gif|webp|pdf|csv|tsv|txt|xlsx?|docx?|zip|mp[34])\b/g;

/** A logging statement in a loop prints no frames, so only the words around its value show that it is one problem. */
export class LikeRecords {
  private readonly firsts = new Map<string, string>();

  /** The fingerprint of the build's first record that differs from this one only in its values, or its own. */
  fingerprintOf({ fingerprint, message, file, line }: ErrorEvent, final: boolean): string {
    const masked = message.replace(VALUE, (value, quote: string | undefined, at: number) =>
      quote && quotesName(message, at) ? value : '#',
    );
    if (masked === message || masked.split(' ').length < MIN_WORDS) return fingerprint;
    const statement = `${file}:${line} ${templateOf(masked, false)}`;
    const first = this.firsts.get(statement);
    if (first !== undefined || !final) return first ?? fingerprint;
    if (this.firsts.size >= MAX_STATEMENTS) this.firsts.clear();
    this.firsts.set(statement, fingerprint);
    return fingerprint;
  }
}
