import { HTTP_METHOD } from '../../fields/access-logs.js';
import { pattern } from '../../pattern.js';
import type { Fields, Format } from './format.js';

const SERVER_ERROR = /status(?:_?code)?"?(?:: ?|=)"?(5\d\d)\b/i;
const METHOD = /method"?(?:: ?|=)"?([A-Z]{3,7})\b/i;
const TARGET = /(?:url|uri|path|target)"?(?:: ?|=)"?(?:https?:\/\/[^\s/"]+)?(\/[^\s"?]*)/i;

/** The request that a structured record of an access log says has failed: in JSON, in logfmt or pretty-printed. */
export function failedRequestIn(text: string): { code: string; message: string } | undefined {
  const code = text.includes('tatus') ? SERVER_ERROR.exec(text)?.[1] : undefined;
  const [method, target] = code ? [METHOD.exec(text)?.[1], TARGET.exec(text)?.[1]] : [];
  return code && method && target ? { code, message: `${method} ${target}` } : undefined;
}

const MAY_BE_5XX = / 5\d\d(?:$|[ ,])/;
const LOGGED = pattern`(?:^|[\s"])(?<message>${HTTP_METHOD} \/[^\s?"]*)(?:\?\S*)?(?: HTTP\/[\d.]+)?"? (?:(?:->?|→|\||status:?) )?(?<code>5\d\d)(?:$|[ ,])(?!ms|bytes)`;

/** The request that the message of a log record says has failed. */
export function loggedRequestIn(message: string): Record<string, string> | undefined {
  return MAY_BE_5XX.test(message) ? LOGGED.exec(message)?.groups : undefined;
}

/** pino-http makes up the error `failed with status code 500` when it was given no exception. */
const NO_CAUSE = /failed with status code 5/;
const CAUSE = /\b(?:err|error|exception|stack)"?(?:: ?|=)(?!null|""|\{\})/i;

/** The request of a record that reports a 5xx and no exception. */
export function bareRequestIn({ kind, role }: Format, lines: readonly string[]): Fields | undefined {
  const text = kind === 'log' || role === 'request' ? lines.join('\n') : '';
  const request = failedRequestIn(text);
  return request && (NO_CAUSE.test(text) || !CAUSE.test(text)) ? request : undefined;
}
