import type { BrowserOutcome } from './messages.js';
import { privateAddress, privateText } from './private-text.js';
import { HIDDEN, type TypedValues } from './typed-values.js';

const MAX_TEXT_LENGTH = 300;
const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const ADDRESS = /(?<= )(?:\/|https?:)\S*/g;

/** An outcome without what was typed, and without the tokens in its addresses. */
export function privateOutcome(outcome: BrowserOutcome, typed: TypedValues): BrowserOutcome {
  const { steps, why, skipped, requests, text } = outcome;
  const hide = (sentence: string): string =>
    privateText(sentence, typed)
      // A button may be named after what was typed, as in `click button "Delete milk"`.
      .replace(QUOTED, (name) => (typed.isEchoedIn(name) ? `"${HIDDEN}"` : name))
      .replace(ADDRESS, (address) => privateAddress(address, typed));
  // A page shows a short typed word with no quotes around it.
  const shown = text && typed.hide(text, (value) => !value.isDraft && value.text.length >= 3);
  return {
    ...outcome,
    steps: steps.map(hide),
    why: why && hide(why),
    skipped: skipped?.map(hide),
    requests: requests?.map(hide),
    text: shown && privateText(shown, typed).slice(0, MAX_TEXT_LENGTH).toWellFormed(),
  };
}
