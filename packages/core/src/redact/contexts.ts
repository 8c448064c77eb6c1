import { isHarmlessWord, isPlaceholder, looksRandom } from './harmless-values.js';
import { isSecretName } from './names.js';
import { matchesAt, REDACTED, replaceSpans, type Rule } from './rule.js';
import { quotedSpan } from './value-spans.js';

const hasLogin = matchesAt(/[^\s:/"]{0,256}(?::(?:[^\s"@/]|\/(?!\\?\/)){0,2048})?@/);

/** Secrets known by the syntax around them. */
export const CONTEXT_RULES: readonly Rule[] = [
  {
    name: 'password in a URL',
    triggers: ['://', ':\\/\\/'],
    countsAt: hasLogin,
    // People leave `@`, `/` and `#` unescaped in passwords; after a port number they begin the path.
    apply: secondGroup(
      /(:\\?\/\\?\/[^\s:/\\"'?#[]{0,256}:)(?!(?<=(?:http|ws)s?:[^:]{1,260}:)\d{1,5}[/?#\\]|\d{1,5}[,;]|\d{1,5}\/\w{0,64}\?)((?:[^\s"@/]|\/(?!\\?\/)){1,2048}(?:@[^\s"'@/?,]{0,256}){0,4})(?=@[\w[%/$])/g,
    ),
    samples: [
      'postgres://app:«hunter2»@db:5432/shop',
      'redis://:«a/b#c»@cache redis://:«p@ss»@cache/0',
      'postgres://app:«123/abc»@db/shop',
      'smtp://ann@example.test:«hunter2»@mail.example.test',
      '{"url":"amqp:\\/\\/app:«hunter2»@mq"}',
    ],
    counterSamples: [
      'http://localhost:5173/@vite/client',
      'postgres://db:5432/shop?user=ann@example.test',
      'http://[::1]:5173/@fs/a.js',
      'https://example.test/a:b@c ssh://git@example.test:22/repo',
      'postgres://app:${DB_PASSWORD}@db',
      '{"url":"http://db:5432","by":"ann@example.test"}',
    ],
  },
  {
    name: 'token as the user of a URL',
    triggers: ['://'],
    countsAt: hasLogin,
    apply: secondGroup(/(:\/\/)([\w-]{20,256})(?=(?::(?:\[REDACTED\])?)?@)/g, looksRandom),
    samples: ['https://«9f8e7d6c5b4a39281706f5e4»@errors.example.test/42'],
    counterSamples: ['https://continuous-integration@example.test/repo'],
  },
  {
    name: 'password in a Go or Oracle data source',
    triggers: ['@tcp(', '@unix(', ':thin:'],
    apply: secondGroup(/(\w:(?=[^\s":]{1,256}@(?:tcp|unix)\()|:thin:\w{1,64}\/)([^\s":]{1,256})(?=@)/g),
    samples: ['dsn app:«hunter2»@tcp(db:3306)/shop', 'jdbc:oracle:thin:app/«hunter2»@db:1521'],
    counterSamples: ['app@tcp(db:3306)/shop', 'jdbc:oracle:thin:@db:1521'],
  },
  {
    name: 'bearer token',
    triggers: ['bearer ', 'bearer%20'],
    apply: secondGroup(/(\bBearer(?: |%20))([\w.~+/|-]{8,}=*)/gi, (value) =>
      /\d|[a-z][A-Z].*[A-Z]/.test(value.slice(0, 200)),
    ),
    samples: ['retrying with Bearer «abc123def456»'],
    counterSamples: ['Bearer authentication failed', 'WWW-Authenticate: Bearer realm="api"'],
  },
  {
    name: 'basic credentials',
    triggers: ['basic '],
    apply: secondGroup(
      /(\bBasic )([A-Za-z\d+/]{8,}={0,2})/g,
      (value) => value.length % 4 === 0 && isLogin(value),
    ),
    samples: ['sending Basic «YW5uOmh1bnRlcjI=»'],
    counterSamples: ['Basic authentication failed', 'Basic Settings'],
  },
  {
    name: 'cookie known by its attributes',
    triggers: ['; path=/', '; httponly', '; samesite=', '; max-age='],
    apply: secondGroup(
      /((?<=^|["'])[\w.-]{1,100}=)([^\s"';\\]{1,4096})(?=; (?:Path=|HttpOnly|SameSite=|Max-Age=|Expires=|Domain=|Secure))/gi,
    ),
    samples: ["      'sid=«abc123»; Path=/app; Domain=example.test; HttpOnly',"],
    counterSamples: ['Content-Type: text/html; charset=utf-8'],
  },
  {
    name: 'OAuth code',
    triggers: ['?code=', '&code='],
    apply: secondGroup(/([?&]code=)([\w%./~-]{16,})/g),
    samples: ['GET /callback?code=«4f9a8b7c6d5e4f3a2b1c»&state=1'],
    counterSamples: ['GET /coupons?code=SPRING10'],
  },
  {
    name: 'token in a sentence',
    triggers: ['token ', 'api key'],
    countsAt: matchesAt(/[ :=]{0,3}['`]?[\w+/=.~-]{12}/),
    apply: secondGroup(/(\b(?:api key ?[:=]?|token) ['`]?)([\w+/=.~-]{11,}[\w=])/gi, (value) =>
      looksRandom(value.padEnd(16, '-')),
    ),
    samples: ['Using token «abc123def456ghi789».', 'API key: «abc123def456»'],
    counterSamples: ['token verification-failed', 'token src/auth/token2.ts'],
  },
  {
    name: 'SQL password',
    triggers: ['identified ', "password '"],
    apply: (line) =>
      replaceSpans(
        line,
        /\b(?:IDENTIFIED (?:WITH \w+ )?BY|(?:WITH|LOGIN|ENCRYPTED|(?:USER|ROLE) \S{1,64}) PASSWORD) (?=')/gi,
        (_, end) => {
          const span = quotedSpan(line, end, true);
          return span ? [span] : [];
        },
      ),
    samples: ["CREATE USER app IDENTIFIED BY '«hunter2»';", "alter role app with password '«hunter2»'"],
    counterSamples: ["Unknown column 'password' in 'field list'"],
  },
  {
    name: 'XML element',
    triggers: ['word>', 'secret>', 'token>', 'key>', 'passphrase>'],
    apply: (line) =>
      line.replace(/<([\w:.-]{3,100})>([^<"]+)(?=<\\?\/\1>)/g, (whole, name: string, value: string) =>
        isSecretName(name) && !isPlaceholder(value) ? `<${name}>${REDACTED}` : whole,
      ),
    samples: ['<user>ann</user><password>«hunter2»</password>'],
    counterSamples: ['<Key>photos/a.png</Key>'],
  },
  {
    name: 'password in a sentence',
    triggers: ['password is ', 'token is ', 'secret is ', 'key is '],
    apply: secondGroup(
      /(\b(?:password|token|secret|api key) is:? ['`]?)([^\s"'`\\]{5,}[^\s"'`\\.,;)])/gi,
      (value) => !isHarmlessWord(value) && /\d/.test(value) && /[a-z]/i.test(value),
    ),
    samples: ['The admin password is «hunter2».'],
    counterSamples: ['The password is incorrect.', 'token is expired by 2h3m'],
  },
];

/** For a pattern of two groups: what leads up to the secret, and the secret. */
function secondGroup(
  pattern: RegExp,
  accepts = (value: string): boolean => !isPlaceholder(value),
): Rule['apply'] {
  return (line) =>
    replaceSpans(line, pattern, ([, , value = ''], end) =>
      accepts(value) ? [{ start: end - value.length, end }] : [],
    );
}

function isLogin(base64: string): boolean {
  try {
    return /^[ -9;-~]*:[ -~]*$/.test(atob(base64));
  } catch {
    return false;
  }
}
