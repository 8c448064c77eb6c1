import { looksRandom } from './harmless-values.js';
import { words } from './names.js';
import { matchesAt, REDACTED, type Rule } from './rule.js';

/** Samples are given without their prefix, so that secret scanners find no token in this file. */
type Format = [
  name: string,
  prefixes: string,
  rest: RegExp,
  sampleRest: string,
  counterSample: string,
  accepts?: Check,
];
type Check = (rest: string) => boolean;

const mixed = (length: number): string => 'aB3dE5gH7jK9'.repeat(12).slice(0, length);
const hex = (length: number): string => '0a1b2c3d4e5f'.repeat(12).slice(0, length);
const upper = (length: number): string => mixed(length).toUpperCase();

// A pattern that can fail after a run of characters bounds that run, which keeps the search linear.
// prettier-ignore
const FORMATS: readonly Format[] = [
  ['JSON Web Token', 'eyJ', /[\w-]{7,}(?:\.[\w-]*\.[\w-]+){0,2}(?:\.[\w-]{8,})?/, `${mixed(17)}.${mixed(30)}.${mixed(43)}`, `cursor eyJ${mixed(30)}`, (rest) => rest.includes('.')],
  ['GitHub', 'ghp_ gho_ ghu_ ghs_ ghr_ github_pat_', /\w{20,}/, mixed(36), 'ghp_short'],
  ['GitLab', 'glpat- gldt- glrt- glptt- glcbt- gloas- glsoat- glagent-', /[\w-]{20,}(?:\.\w+\.\w+)?/, mixed(20), 'glpat-example'],
  ['AWS access key', 'AKIA ASIA ABIA ACCA', /[A-Z\d]{16}(?![A-Za-z\d])/, upper(16), 'ASIA_PACIFIC'],
  ['AWS session or Bedrock key', 'IQoJb3JpZ2lu FwoGZXIvYXdz ABSKQmVkcm9j', /[A-Za-z\d+/]{40,}=*/, mixed(100), 'IQoJb3JpZ2lu'],
  ['Google', 'AIza GOCSPX-', /[\w-]{24,}/, mixed(35), 'AIzawl'],
  ['Google OAuth', 'ya29. 1//0', /[\w-]{1,200}\.?[\w-]{20,}/, mixed(60), 'ya29.txt'],
  ['Slack', 'xoxb- xoxp- xoxa- xoxr- xoxs- xoxe- xoxc- xoxd- xapp-', /[A-Za-z\d%-]{10,}/, `1234-5678-${mixed(24)}`, 'xoxb-...'],
  ['Stripe', 'sk_live_ sk_test_ rk_live_ rk_test_ whsec_', /[A-Za-z\d+/]{10,}=*/, mixed(24), `pk_live_${mixed(6)}`],
  ['OpenAI, Anthropic and others', 'sk-', /(?:(?:proj|ant|or|svcacct|admin|live|test|lf|None)-[\w-]{12,}|[A-Za-z\d]{20}[\w-]*)/, `ant-api03-${mixed(90)}`, 'sk-learn-compatible-estimators'],
  ['model hosts', 'hf_ gsk_ xai- pplx- r8_ tvly- csk-', /[A-Za-z\d]{30,}/, mixed(40), 'hf_hub_download'],
  ['model services', 'nvapi- lsv2_pt_ lsv2_sk_ pcsk_', /[\w-]{30,}/, mixed(48), 'nvapi-wrapper'],
  ['npm', 'npm_', /[A-Za-z\d]{30,}/, mixed(36), 'npm_config_registry'],
  ['PyPI', 'pypi-Ag', /[\w-]{30,}/, mixed(80), 'pypi-Agent'],
  ['other registries', 'rubygems_ dckr_pat_ dckr_oat_ CLOJARS_ AKCp', /[\w-]{24,}/, hex(48), 'rubygems_version', looksRandom],
  ['SendGrid', 'SG.', /[\w-]{16,64}\.[\w-]{16,}/, `${mixed(22)}.${mixed(43)}`, 'SG.example.test'],
  ['Mailgun', 'key-', /[\da-f]{32}\b/, hex(32), 'key-value'],
  ['Brevo', 'xkeysib- xsmtpsib-', /[\w-]{40,}/, `${hex(64)}-${mixed(16)}`, 'xkeysib-'],
  ['Resend', 're_', /[A-Za-z\d]{8}_[A-Za-z\d]{24}\b/, `${mixed(8)}_${mixed(24)}`, 're_compile_pattern', looksRandom],
  ['Shopify', 'shpat_ shpca_ shppa_ shpss_', /[A-Za-z\d]{32,}/, hex(32), 'shpat_example'],
  ['Square', 'sq0atp- sq0csp-', /[\w-]{22,}/, mixed(43), 'sq0atp-example'],
  ['Meta', 'EAAA EAAB EAAC EAAD EAAG', /[A-Za-z\d]{56,}/, mixed(90), 'EAAB12'],
  ['DigitalOcean', 'dop_v1_ doo_v1_ dor_v1_', /[A-Za-z\d]{40,}/, hex(64), 'dop_v1_example'],
  ['Databricks', 'dapi', /[\da-f]{32}(?:-\d)?/, hex(32), 'dapibus'],
  ['HashiCorp', 'hvs. hvb. hvr. atlasv1.', /[\w-]{24,}/, mixed(90), 'hvs.example'],
  ['Doppler', 'dp.pt. dp.st. dp.sa. dp.ct.', /(?:[\w-]{1,35}\.)?[A-Za-z\d]{40,}/, `dev.${mixed(43)}`, 'dp.st.example'],
  ['hosting', 'sbp_ sb_secret_ nfp_ pscale_tkn_ pscale_pw_ pscale_oauth_ fo1_ HRKU- tskey- pul- rnd_', /[\w-]{24,}/, mixed(40), 'rnd_number_generator_for_tests', looksRandom],
  ['monitoring', 'glsa_ glc_ sntrys_ sntryu_ NRAK- NRII- phx_', /[\w+/=-]{27,}/, mixed(41), 'phx_live_view_socket_transport_id', looksRandom],
  ['work tools', 'lin_api_ ntn_ figd_ ATATT3 ATCTT3 PMAK- CCIPAT_ bkua_ sqp_ squ_ sqa_', /[\w=-]{32,}/, mixed(46), 'ntn_example', looksRandom],
  ['Notion', 'secret_', /[A-Za-z\d]{43}\b/, mixed(43), 'secret_manager'],
  ['1Password', 'ops_eyJ', /[\w+/=-]{40,}/, mixed(100), 'ops_team'],
  ['age', 'AGE-SECRET-KEY-1', /[A-Z\d]{50,}/, upper(58), `age1${hex(58)}`],
  ['private key in base64', 'LS0tLS1CRUdJTiB', /(?:QUklWQVRF|SU0EgUFJJVkFURS|FQyBQUklWQVRF|PUEVOU1NI)[A-Za-z\d+/]+=*/, `QUklWQVRF${mixed(60)}`, 'LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0t'],
  ['Discord', 'MTA MTE MTI MTM MTQ', /[\w-]{21,25}\.[\w-]{6}\.[\w-]{27,}/, `${mixed(23)}.${mixed(6)}.${mixed(38)}`, 'MTA.example.test'],
];

/** Formats whose fixed part stays: it says what was hidden, or is no secret. */
// prettier-ignore
const AFTER_PREFIX: readonly Format[] = [
  ['Slack webhook', 'hooks.slack.com/services/ hooks.slack.com/workflows/ hooks.slack.com/triggers/', /[\w/]{20,}/, `T01/B02/${mixed(24)}`, 'hooks.slack.com/services/'],
  ['Discord webhook', 'discord.com/api/webhooks/ discordapp.com/api/webhooks/', /\d{1,30}\/[\w-]{20,}/, `123/${mixed(68)}`, 'discord.com/api/webhooks/123'],
  ['Teams webhook', 'webhook.office.com/webhookb2/', /[\w@/-]{40,}/, mixed(80), 'webhook.office.com/webhookb2/'],
];

/** Not inside a word, though `\n` or `%20` may stand before it; and not on the letter of an escape. */
const BOUNDARY = String.raw`(?:(?<![A-Za-z\d]|\\(?=[bfnrtu]))|(?<=\\[nrt]|%[\dA-F]{2}))`;

/** Secrets known by their own shape. */
export const TOKEN_RULES: readonly Rule[] = [
  ...FORMATS.map((format) => toRule(format, false)),
  ...AFTER_PREFIX.map((format) => toRule(format, true)),
  {
    name: 'Telegram',
    triggers: [':AA'],
    apply: (line) => line.replace(/(?<=\d{8}:)AA[\w-]{30,}/g, REDACTED),
    samples: [`/bot123456789:«AA${mixed(33)}»/getMe`],
    counterSamples: ['00:1B:44:11:AA:B7'],
  },
];

/** A pattern for where any of the formats begins. */
export function tokenStart(): string {
  const prefixes = [...FORMATS, ...AFTER_PREFIX].map((format) => alternatives(format[1]));
  return String.raw`${BOUNDARY}(?:${prefixes.join('|')})|(?<=\d{8}:)AA`;
}

function toRule(
  [name, prefixes, rest, sampleRest, counterSample, accepts]: Format,
  keepsPrefix: boolean,
): Rule {
  const triggers = words(prefixes);
  let pattern: RegExp | undefined;
  const replace = (whole: string, prefix: string): string =>
    accepts?.(whole.slice(prefix.length)) === false ? whole : (keepsPrefix ? prefix : '') + REDACTED;
  return {
    name,
    triggers,
    countsAt: matchesAt(`(?<=${BOUNDARY}(?:${alternatives(prefixes)}))`),
    apply: (line) =>
      line.replace(
        (pattern ??= new RegExp(`${BOUNDARY}(${alternatives(prefixes)})${rest.source}`, 'g')),
        replace,
      ),
    samples: triggers.map((prefix) =>
      keepsPrefix ? `got ${prefix}«${sampleRest}» back` : `got «${prefix}${sampleRest}» back`,
    ),
    counterSamples: [counterSample],
  };
}

function alternatives(prefixes: string): string {
  return words(prefixes).join('|').replaceAll('.', '\\.');
}
