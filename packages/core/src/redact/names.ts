import { memoize } from '../memoize.js';

/**
 * What a name says about its value. A `password` may be any word or number; a `token` is never a
 * small number; a `maybe` (`key`, `session`) is a secret only if the value looks random.
 */
export type NameKind = 'password' | 'token' | 'authorization' | 'cookie' | 'maybe';

/** In every name that has a kind, a word ends in one of these. */
export const NAME_TRIGGERS = words(
  `pass password passwords passwd passphrase passcode pwd _pw -pw _pat -pat psk mnemonic secret secrets token key keys auth
  authorization cookie cookies credential credentials creds jwt bearer session sessionid sid sig signature csrf xsrf`,
);

const MAX_NAME_LENGTH = 200;

const KINDS: readonly [lastWord: RegExp, kind: NameKind][] = [
  [
    /(?:passwords?|passwd|passphrase|passcode|secret)$|^(?:(?:db|pg|ssh|store|key|user)?pass|pwd?|psk|mnemonic)$/,
    'password',
  ],
  [/token$|(?:api|access|secret|private|auth|app|master|license)keys?$|sess(?:ion)?id$/, 'token'],
  [/^(?:credentials?|creds|secrets|jwt|bearer)$/, 'token'],
  [/^authorization$/, 'authorization'],
  [/^cookies?$/, 'cookie'],
  [/^(?:key|auth|session|sid|sig|signature|csrf|xsrf|pat)$/, 'maybe'],
];

/** Last words that are secret only after certain others. */
const SECRET_PAIRS =
  /^(?:(?:api|access|secret|private|priv|auth|app|application|master|license|licence|signing|encryption|decryption|account|client|consumer|session|ssh|hmac|jwt|aes|subscription|shared|service|admin|deploy|role|webhook) keys?|(?:basic|http|proxy|redis|registry) auth|(?:amz|goog) signature|connect sid)$/;

/** Words after a secret's name that leave it a secret: `password_confirmation`, `SECRET_KEY_BASE`. */
const SUFFIXES = new Set(
  words(`value val string str text raw plain plaintext hash digest b64 base64 base hex pem json data header
    confirm confirmation repeat again old new current prod production dev staging test live`),
);

/** Last words that make a name a fact about a secret: `token_type`, `password_file`. */
const DESCRIPTORS = new Set(
  words(`id ids name names file path dir url uri endpoint type kind count length size ttl expiry expires at arn ref
    version fingerprint sha commit error policy stdin`),
);

/** Words before `token`, `key` or `pass` that give it another meaning. */
const OTHER_MEANINGS = new Set(
  words(`max min num per total page next continuation pagination cancellation cancel eos bos pad unk sep cls mask
    start end stop first last unexpected invalid missing bad expired primary foreign unique cache sort partition
    public publishable idempotency row object routing map hash render`),
);

/** First words that make a name a boolean: `hasPassword`, `--no-password`. */
const SWITCHES = new Set(words('is has no use with without ask show hide need needs require requires skip'));

/** Whether a parameter, property or variable of this name holds a secret, whatever its value looks like. */
export function isSecretName(name: string): boolean {
  const kind = kindOfName(name);
  return kind !== undefined && kind !== 'maybe' && name !== 'PWD';
}

// Logs and traces repeat a few names endlessly.
export const kindOfName: (name: string) => NameKind | undefined = memoize((name) =>
  name.length > MAX_NAME_LENGTH ? undefined : kindOfWords(splitName(name)),
);

function kindOfWords(parts: string[]): NameKind | undefined {
  while (parts.length > 1 && SUFFIXES.has(parts.at(-1) ?? '')) parts.pop();
  const last = parts.at(-1) ?? '';
  const previous = parts.at(-2) ?? '';
  if (previous && SWITCHES.has(parts[0] ?? '')) return undefined;
  if (SECRET_PAIRS.test(`${previous} ${last}`)) return 'token';
  if (previous === 'session' && last === 'id') return 'maybe';
  if (/^(?:token|key|pass)$/.test(last) && OTHER_MEANINGS.has(previous)) return undefined;
  const kind = KINDS.find(([lastWord]) => lastWord.test(last))?.[1];
  if (kind || DESCRIPTORS.has(last)) return kind;
  return /password|secret|token\b|api ?key/.test(parts.join(' ')) ? 'maybe' : undefined;
}

function splitName(name: string): string[] {
  const spaced = name.replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$1$2 ').toLowerCase();
  return spaced.match(/b(?:ase)?64|[a-z]+/g) ?? [];
}

export function words(list: string): string[] {
  return list.split(/\s+/);
}
