import { mayNameSecret } from './name-context.js';
import { kindOfName, NAME_TRIGGERS } from './names.js';
import { matchAt, replaceSpans, type Rule } from './rule.js';
import { secretsAfterName } from './secrets-after-name.js';

// Each pattern has three groups: a name, the quote or bracket that closes it, and what joins it to its value.

/** It matches from a trigger word on, for speed: in `db_password=`, `startOfName` adds `db_` afterwards. */
const ASSIGNMENT = new RegExp(
  String.raw`((?:${NAME_TRIGGERS.join('|')})[\w.-]{0,60})(%5D|(?:\\{0,7}["'])?\]?)(: \w{1,20} = (?=\\?["'])|[ \t]{0,40}(?:=>|:=|=(?!=)|:(?!:|//))[ \t]{0,40}|%3D)`,
  'gi',
);

const NAME_BEGINNING = /(?<=([\w.-]{0,100}))/y;

/** `--password x`, also in a printed list of arguments. */
const FLAG = /-(?<![\w-]-)-?([A-Za-z][\w.-]{2,100})(\\{0,7}["'](?=,))?(, ?| {1,4})(?!\\{0,7}["']?-)/g;

/** `{"value":"x","name":"DB_PASSWORD"}`: a lookahead captures the name. */
const VALUE_AND_NAME =
  /\b(?=value\\{0,7}["']?: ?\\{0,7}["'][^"'{}]{1,2000}["'], ?\\{0,7}["']?(?:name|key)\\{0,7}["']?: ?\\{0,7}["']([\w.-]{3,100})\\{0,7}["'])value(\\{0,7}["'])?(: ?)/gi;
const NAME_AND_VALUE =
  /\b(?:name|key)\\{0,7}["']?: ?\\{0,7}["']([\w.-]{3,100})\\{0,7}["'], ?\\{0,7}["']?value(\\{0,7}["'])?(: ?)/gi;

const NAME_AND_VALUE_ATTRIBUTES = /\b(?:name|key)=\\{0,7}["']([\w.-]{3,100})\\{0,7}["'] {1,4}value()(=)/gi;

/** A bound SQL parameter or a header. The digit tells it from a list of two names. */
const PAIR = /[[(]b?\\{0,7}["']([\w.-]{3,100})(\\{0,7}["'])(, ?)(?=b?\\{0,7}["'][^"']{0,100}\d)/g;

const CONFIG_SET = /\b(?:config|configure) set (?:\S{0,200}[:/])?([\w.-]{3,100})()( )/g;

/** Dockerfiles, csh, Windows and fish put only a space between a variable and its value. */
const SET_VARIABLE = /\b(?:ENV|[Ss]et[Ee]nv|setx|set(?: -[a-zU]{1,4}){1,3}) ([A-Z][A-Z\d_]{2,100})()( )/g;

const NETRC = /\bmachine \S{1,200} {1,8}login \S{1,200} {1,8}(password)()( {1,8})/g;

/** Secrets known by the name before them. */
export const NAMED_VALUE_RULES: readonly Rule[] = [
  {
    name: 'assignment',
    triggers: NAME_TRIGGERS,
    countsAt: mayNameSecret,
    apply: valuesAfter(ASSIGNMENT),
    samples: [
      'user=ann password=«hunter2» retries=3',
      'connecting with password=«two words»',
      'DB_PASSWORD=«the 2 Words!» user=ann',
      '  secret: «Two w0rds»',
      '+ PGPASSWORD=«hunter2» psql shop',
      'export DB_PASS="«two words»" STRIPE_KEY=«9f8e7d6c5b4a39281706»',
      'spring.datasource.password = «swordfish»',
      'GET /cb?access_token=«abc.def»&state=1&key=«9f8e7d6c5b4a39281706» HTTP/1.1',
      'user%5Bpassword%5D=«hunter2»&next=1',
      'Server=db;Pwd=«a;b&c!»;User Id=sa',
      '//registry.example/:_authToken=«0b1c2d3e»',
      'connecting with password: «swordfish» for ann',
      '  passphrase: «correct horse battery staple»',
      'X-Api-Key: «0b1c2d3e»',
      'token: «550e8400-e29b-41d4-a716-446655440000»',
      '{"clientSecret":"«a\\"b»","id":7,"apiKeys":["«one1»","«two2»"]}',
      '{"body":"{\\"password\\":\\"«a\\\\\\"b»\\",\\"id\\":7}"}',
      '{"env":"A=1\\nTOKEN=«abc123»\\nB=2"}',
      "{'password': b'«hunter2»', 'id': 7}",
      "{ user: 'ann', pass: '«hunter2»' }",
      '{:password=>"«hunter2»", "api_key" => "«abc»"}',
      '    [password] => «hunter2»',
      'Config { token: Some("«abc»") } {User:ann Password:«hunter2»}',
      'Login(user=ann, password=«hunter2»)',
      'Authorization: Bearer «abc» sent',
      'Proxy-Authorization: Digest «username="ann", response="6629fa"»',
      'map[Accept:[*/*] Authorization:[Basic «YTpi»]]',
      "curl -H 'Cookie: «sid=abc; theme=dark»' example.test",
      'Authorization: Custom «abc123def»',
      'Authorization: AWS4-HMAC-SHA256 «Credential=a/b, SignedHeaders=host;range, Signature=abcd»',
      'Driver={x};PWD=«{a b;c}»;UID=sa',
      'Server=db;Password=«two words»;User=sa',
      'password: str = "«hunter2»"',
      "{ auth: '«ann:hunter2»' }",
      'Cookie: «theme=dark mode; name="a b"; sid=abc» sent',
      'GITHUB_PAT=«9f8e7d6c5b4a39281706»',
      'Set-Cookie: «sid=abc; Path=/; HttpOnly»',
      '{"set-cookie":["«a=1; Path=/»","«b=2»"]}',
    ],
    counterSamples: [
      'max_tokens=512 token_type=bearer prompt_tokens: 90 eos_token=</s>',
      'PWD=/home/x OLDPWD=/home password_file=/run/secrets/db',
      'SyntaxError: Unexpected token: }',
      'SyntaxError: Unexpected token: punc',
      'ValidationError: password: required',
      '{"errors":{"password":["is too short"]},"token":null,"secret":""}',
      '    at parse (src/token.ts:12:3)',
      "Type '{ password: string; token: Token; }' is not assignable to type 'User'.",
      "Access denied for user 'ann'@'db' (using password: YES)",
      'failed to refresh token: context deadline exceeded',
      'cat: /etc/passwd: Input/output error',
      'FAILED tests/test_auth.py::test_password - assert token == expected',
      'test auth::token::refresh ... ok',
      '--- PASS: TestLogin2 (0.00s)',
      'tests=12 pass=11 fail=1',
      '  ✓ token: refreshes before it expires',
      '    const token = await sign(user);',
      "    password = request.form['password']",
      '    connect(user=user, password=password)',
      'items.map(token => token.id)',
      'Authorization: header missing',
      'cookie: not found',
      'key=user:42 cache_key=9f8e7d6c5b4a39281706 session_id=550e8400-e29b-41d4-a716-446655440000',
      'Skipping token=Token{78af589 u0}, bad token: android.os.BinderProxy@2bd79ce',
      '"cookie": "^0.6.0", "js-cookie": "3.0.5", jsonwebtoken: ~9.0.0',
      'GOOGLE_APPLICATION_CREDENTIALS=/home/x/key.json',
      'WHERE password = $1 AND token = ? AND secret = :secret',
      'expected `,`, found token: `foo`',
      'password: 8 characters at least',
      '  ✓ rejects a wrong password: returns 401',
      '    password = password.encode("utf-8")',
      'Author: Ann <ann@example.test>',
      '{"prompt":"Enter password: ","attempt":1}',
    ],
  },
  {
    name: 'flag',
    triggers: NAME_TRIGGERS,
    countsAt: mayNameSecret,
    apply: valuesAfter(FLAG),
    samples: [
      '+ deploy --password «hunter2» --verbose',
      'deploy -token "«two words»" now',
      "spawnargs: [ '--api-key', '«abc»', '--verbose' ]",
    ],
    counterSamples: [
      'error: option --token is required',
      'usage: deploy [--password PASSWORD] [--token <token>]',
      '  -p, --password string   The password',
      'login --password-stdin registry.example --max-tokens 512 --password --verbose',
    ],
  },
  {
    name: 'name and value fields',
    triggers: ['"value', "'value", ' value:'],
    apply: valuesAfter(NAME_AND_VALUE),
    samples: ['{"name":"DB_PASSWORD","value":"«hunter2»"}', '{"Key": "api_key", "Value": "«abc»"}'],
    counterSamples: ['{"name":"DB_HOST","value":"db"}', '{"key":"user:42","value":"ann"}'],
  },
  {
    name: 'value and name fields',
    triggers: ['"value', "'value", ' value:'],
    apply: valuesAfter(VALUE_AND_NAME),
    samples: ['{"value":"«hunter2»","name":"DB_PASSWORD"}', "{ value: '«abc123»', key: 'api_key' }"],
    counterSamples: ['{"value":"db","name":"DB_HOST"}', '[{"value":"ann"},{"name":"password"}]'],
  },
  {
    name: 'name and value attributes',
    triggers: [' value='],
    apply: valuesAfter(NAME_AND_VALUE_ATTRIBUTES),
    samples: ['<input name="password" value="«hunter2»">', '<add key="ApiKey" value="«abc»"/>'],
    counterSamples: ['<input name="email" value="ann@example.test">', '<input name="password" value="">'],
  },
  {
    name: 'pair',
    triggers: NAME_TRIGGERS,
    countsAt: mayNameSecret,
    apply: valuesAfter(PAIR),
    samples: ['[["email", "ann@example.test"], ["password", "«hunter2»"]]'],
    counterSamples: ["required: ['password', 'email']"],
  },
  {
    name: 'config set',
    triggers: ['config set', 'configure set'],
    apply: valuesAfter(CONFIG_SET),
    samples: ['aws configure set aws_secret_access_key «abc/123»'],
    counterSamples: ['aws configure set region eu-west-1'],
  },
  {
    name: 'variable set by a command',
    triggers: NAME_TRIGGERS,
    countsAt: mayNameSecret,
    apply: valuesAfter(SET_VARIABLE),
    samples: ['Step 3/7 : ENV API_TOKEN «abc123»', 'set -gx DB_PASSWORD «hunter2»', 'setenv API_KEY "«a b»"'],
    counterSamples: ['ENV TOKEN_FILE /run/token', 'ENV API_TOKEN $API_TOKEN', 'ENV API_TOKEN is not set'],
  },
  {
    name: '.netrc',
    triggers: ['machine '],
    apply: valuesAfter(NETRC),
    samples: ['machine example.test login ann password «hunter2»'],
    counterSamples: ['the machine has no login or password yet'],
  },
];

function valuesAfter(pattern: RegExp): Rule['apply'] {
  return (line, unfinished) => {
    // A harmless value is searched again for names. Without a budget, that takes quadratic time.
    const budget = { characters: 8 * line.length };
    return replaceSpans(line, pattern, (match, valueStart) => {
      const start = pattern === ASSIGNMENT ? startOfName(line, match.index) : match.index;
      const name = line.slice(start, match.index) + match[1];
      const kind = kindOfName(name);
      if (!kind) return [];
      const [, , closer = '', sep = ''] = match;
      const before = line.slice(Math.max(0, start - 40), start);
      return secretsAfterName({ line, before, name, kind, closer, sep, valueStart, unfinished, budget });
    });
  };
}

function startOfName(line: string, inside: number): number {
  const beginning = matchAt(NAME_BEGINNING, line, inside, 1) ?? '';
  const start = inside - beginning.length;
  // The letter of `\n` in a JSON string is no part of the name.
  return line[start - 1] === '\\' && /^[nrt]/.test(beginning) ? start + 1 : start;
}
