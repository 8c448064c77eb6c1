const SERVER_ERROR = /status(?:_?code)?"?(?:: ?|=)"?(5\d\d)\b/i;
const METHOD = /method"?(?:: ?|=)"?([A-Z]{3,7})\b/i;
const TARGET = /(?:url|uri|path|target)"?(?:: ?|=)"?(?:https?:\/\/[^\s/"]+)?(\/[^\s"?]*)/i;

/** The request that a structured record of an access log says has failed: in JSON, in logfmt or pretty-printed. */
export function failedRequestIn(text: string): { code: string; message: string } | undefined {
  const code = text.includes('tatus') ? SERVER_ERROR.exec(text)?.[1] : undefined;
  const [method, target] = code ? [METHOD.exec(text)?.[1], TARGET.exec(text)?.[1]] : [];
  return code && method && target ? { code, message: `${method} ${target}` } : undefined;
}
