import { KnownSecrets, LineRedactor } from '@console-mcp/core';
import { pairsOf, type Request, type Response } from './send.js';

const LINES_SHOWN = 5;
const CHARACTERS_SHOWN = 400;
const CHARACTERS_READ = 64 * 1024;
/** Logs keep these, but a preview has no need of them. */
const PERSONAL = /(\b(?:pin|otp|cvc|cvv|iban|ssn|card\w*)(?:"\s*:\s*|=))(?:\{[^{}]*\}|"[^"]*"|[^&,}\s]+)/gi;
const ENTITIES: Record<string, string> = { nbsp: ' ', lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };
const FORM_PART = /\bname="([^"]*)"\r\n\r\n(.*)/g;

export type Redact = (text: string) => string;

/** Redacts as in logs. A response may also echo the request's own secrets, under no telling name. */
export function redactorFor(known: KnownSecrets, request?: Request): Redact {
  const own = new KnownSecrets();
  for (const [name, value] of request ? valuesIn(request) : []) own.addVariable(name, value);
  return (text) => new LineRedactor(known).lines(own.replace(text).split(/\r?\n/)).join('\n');
}

/** Only a body whose values have names can be redacted, so no other is shown. */
export function previewOf({ headers, body }: Request, redact: Redact): string[] {
  const pairs = pairsOf(headers);
  const type = pairs.find(([name]) => /^content-type$/i.test(name))?.[1].split(';')[0] ?? 'no type';
  const hasNames =
    /json|urlencoded/.test(type) && /^\s*\[?\s*\{|^[^\s=[][^\s=]*=/.test(body.toString('utf8', 0, 200));
  return [
    redact(`headers: ${[...new Set(pairs.map(([name]) => name.toLowerCase()))].join(', ')}`),
    ...(body.length > 0 ? [redact(`body: ${body.length} bytes of ${type}`)] : []),
    ...(hasNames ? firstLines(body, (text) => redact(text).replace(PERSONAL, '$1…')) : []),
  ];
}

export function excerptOf({ headers, body }: Response, redact: Redact): string[] {
  const location = headers.location === undefined ? [] : [redact(`Location: ${headers.location}`)];
  return [...location, ...firstLines(body, redact, headers['content-type']?.includes('html'))];
}

/** It is cut only after redaction, since half a secret would not be recognised. */
function firstLines(body: Buffer, redact: Redact, isHtml = false): string[] {
  const text = body.toString('utf8', 0, CHARACTERS_READ);
  if (/[\0\uFFFD]/.test(text.slice(0, CHARACTERS_SHOWN))) return ['(not text)'];
  const words = isHtml ? redact(withoutMarkup(redact(text))) : redact(text);
  const lines = words.split('\n').flatMap((line) => line.trim() || []);
  const shown = lines.slice(0, LINES_SHOWN).join('\n').slice(0, CHARACTERS_SHOWN).toWellFormed();
  return shown === '' ? [] : `${shown}${shown.length < lines.join('\n').length ? '…' : ''}`.split('\n');
}

/** A page's first lines are its head, which says nothing. The stack on Express's error page is in the log too. */
function withoutMarkup(html: string): string {
  return html
    .replace(/<(script|style)\b[^]*?(?:<\/\1>|$)/gi, '')
    .replace(/<br> ?(?:&nbsp; ?)+at [^<]*/g, '')
    .replace(/<[^<>]*>/g, ' ')
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/[ \t]+/g, ' ');
}

function valuesIn({ url, headers, body }: Request): [name: string, value: string][] {
  const text = body.toString();
  const pairs = pairsOf(headers);
  const cookies = pairs.flatMap(([name, value]) => (/^cookie$/i.test(name) ? value.split(';') : []));
  return [
    ...pairs,
    ...cookies.map((cookie): [string, string] => ['secret', cookie.replace(/^[^=]*=/, '')]),
    ...new URLSearchParams(url.replace(/^[^?]*/, '')),
    ...(/^\s*[[{]/.test(text)
      ? [['', text] as [string, string]]
      : new URLSearchParams(text.slice(0, CHARACTERS_READ))),
    ...Array.from(text.matchAll(FORM_PART), ([, name, value]): [string, string] => [name!, value!]),
  ];
}
