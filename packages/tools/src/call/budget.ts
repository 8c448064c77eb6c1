import { Buffer } from 'node:buffer';
import type { Cut, Tool, AnyHostContext } from '../tool.js';
import type { Arguments } from './arguments.js';

const DEFAULT_MAX_BYTES = 8000;
const LARGEST_MAX_BYTES = 1_000_000;
/** A reply drops items rather than clip their text to fewer characters than this. */
const USEFUL_CLIP = 300;

/** Every reply leaves through here: within its budget, valid Unicode and, if it is JSON, valid JSON. */
export function composeReply(
  tool: Tool,
  data: object,
  input: Arguments,
  notices: readonly string[],
  context: AnyHostContext,
): string {
  const format = tool.render && input.format !== 'json' ? 'text' : 'json';
  const write = (shown: object, note?: string): string => {
    if (format === 'json') {
      const cut = note !== undefined && { truncated: true, truncation: note };
      return toJson({ ...cut, ...shown, ...cut, ...(notices.length > 0 && { notices }) });
    }
    const notes = [note && `CUT: ${note}`, ...notices];
    const [heading, ...rest] = tool.render!(shown, input).split('\n');
    return toText([[heading, ...notes.filter(Boolean)].join(' · '), ...rest].join('\n'));
  };
  const { list } = tool;
  if (!list) return write(data);

  const asked = input.max_bytes === undefined ? undefined : Math.min(input.max_bytes, LARGEST_MAX_BYTES);
  const budget = asked ?? list.maxBytes ?? DEFAULT_MAX_BYTES;
  const fits = (reply: string) => reply.length <= budget && Buffer.byteLength(reply) <= budget;
  const whole = write(data);
  const length = list.length(data);
  if (fits(whole) || (list.whole && length <= 1)) return whole;

  const cutTo = (cut: Cut) => {
    const omitted = format === 'json' && cut.clip < USEFUL_CLIP ? (list.extras ?? []) : [];
    const fields = Object.entries(list.cut(data, cut, { ...input, format }, context));
    return Object.fromEntries(fields.filter(([name]) => !omitted.includes(name)));
  };
  const writeCut = (cut: Cut, clipped = true) => {
    const losses = [
      cut.keep < length && `${length - cut.keep} of ${length} ${list.noun} left out`,
      clipped && 'long text clipped',
    ];
    const remedy = `raise max_bytes${list.advice ? `, or ${list.advice}` : ''}`;
    return write(cutTo(cut), `${losses.filter(Boolean).join(', ')}; ${remedy}`);
  };
  const mostItems = (clip: number) =>
    largest(0, length, (keep) => fits(writeCut({ keep, clip }, clip < Infinity)));
  if (list.whole) return writeCut({ keep: Math.max(1, mostItems(Infinity)), clip: Infinity }, false);

  const keep = Math.max(mostItems(USEFUL_CLIP), Math.min(1, length));
  if (fits(writeCut({ keep, clip: Infinity }, false))) return writeCut({ keep, clip: Infinity }, false);
  const clip = largest(20, budget, (candidate) => fits(writeCut({ keep, clip: candidate })));
  const lastResorts = format === 'json' ? ['{"truncated":true}'] : ['CUT: raise max_bytes', 'CUT'];
  const bare = write(cutTo({ keep: 0, clip }), 'raise max_bytes');
  const replies = [writeCut({ keep, clip }), writeCut({ keep: 0, clip }, false), bare, ...lastResorts];
  return replies.find(fits) ?? replies.at(-1)!;
}

/** The largest number in the range that passes, or else `low`. */
function largest(low: number, high: number, passes: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function toJson(data: object): string {
  const json = JSON.stringify(data);
  // JSON.stringify escapes surrogates only when they stand alone.
  return json.includes('\\ud')
    ? json.replace(/\\(?:\\|ud[89a-f]..)/g, (escape) => (escape.length > 2 ? '\ufffd' : escape))
    : json;
}

/** Replaces control characters, with which a logged text could fake a line of the reply or drive a terminal. */
export function toText(text: string): string {
  return text.toWellFormed().replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]/g, '\ufffd');
}
