import type { Connection } from './client.js';
import { checkVersion } from './version.js';

const DAY_MS = 86_400_000;
const DEFAULT_KEEP_DAYS = 14;
/** Raise it when the mappings change, and the next writer brings a cluster's template up to date. */
const TEMPLATE_VERSION = 2;
/** A doc value holds 32,766 bytes, and a character takes up to three. */
const MAX_DOC_VALUE_CHARS = 10_922;

/** Since OpenSearch 3.4 a wildcard field has doc values by default, and then refuses a long line. */
const MESSAGE = { type: 'wildcard', normalizer: 'lowercase', doc_values: false };

const typed = (type: object, names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, type]));

/** Nothing is mapped but these. A line's own fields are values of `names`, `pairs`, `terms` and `numbers`. */
const TEMPLATE = {
  settings: { number_of_shards: 1, auto_expand_replicas: '0-1', refresh_interval: '500ms' },
  mappings: {
    dynamic: false,
    _source: { excludes: ['rank', 'shape', 'names', 'pairs', 'terms', 'numbers'] },
    properties: {
      ...typed({ type: 'long' }, 'id run position time at'),
      ...typed(
        { type: 'keyword' },
        'host process project root part parts level fingerprint fingerprints shape names numbers',
      ),
      updated: { type: 'date' },
      live: { type: 'boolean' },
      rank: { type: 'byte', index: false },
      pairs: { type: 'keyword', index: false },
      terms: { type: 'keyword', doc_values: false },
      message: MESSAGE,
      words: { type: 'text', analyzer: 'english' },
    },
  },
};

export interface Settings {
  keep_days: number;
  /** When the old indices were last deleted. */
  expired?: number;
  template_version?: number;
}

/** The settings are written after the template, so a writer that finds them needs no right to templates. */
export async function setUp(connection: Connection, signal?: AbortSignal): Promise<Settings> {
  const settings = await connection.get<Settings>('settings', 'settings', signal);
  if (settings) {
    if ((settings.template_version ?? 1) < TEMPLATE_VERSION) await updateTemplate(connection, signal);
    return settings;
  }
  await checkVersion(connection, signal);
  const body = {
    index_patterns: [connection.index('*')],
    priority: connection.index('').length,
    template: TEMPLATE,
  };
  await connection.request('PUT', `/_index_template/${connection.index('template')}`, { body, signal });
  const defaults = { keep_days: DEFAULT_KEEP_DAYS, template_version: TEMPLATE_VERSION };
  await connection.request('PUT', `/${connection.index('settings')}/_create/settings`, {
    body: defaults,
    ignore: [409],
    signal,
  });
  return defaults;
}

/** Keeps what an administrator has changed besides the mappings. A writer without the right leaves it to another. */
async function updateTemplate(connection: Connection, signal?: AbortSignal): Promise<void> {
  const path = `/_index_template/${connection.index('template')}`;
  const options = { ignore: [400, 403, 404], signal };
  const found = await connection.request<{ index_templates: { index_template: { template: object } }[] }>(
    'GET',
    path,
    options,
  );
  const old = found?.index_templates[0]?.index_template;
  if (!old) return;
  const body = { ...old, template: { ...old.template, mappings: TEMPLATE.mappings } };
  if (await connection.request('PUT', path, { ...options, body }))
    await updateSettings(connection, { template_version: TEMPLATE_VERSION }, signal);
}

/** An index that was made with doc values keeps them. So `message` skips long lines, and `message.whole` takes all. */
export async function allowLongLines(
  connection: Connection,
  index: string,
  signal?: AbortSignal,
): Promise<void> {
  const message = {
    ...MESSAGE,
    doc_values: true,
    ignore_above: MAX_DOC_VALUE_CHARS,
    fields: { whole: MESSAGE },
  };
  await connection.request('PUT', `/${index}/_mapping`, { body: { properties: { message } }, signal });
}

/** The version of a document that is written again and again counts without gaps or races. */
export async function takeNumber(
  connection: Connection,
  counter: string,
  signal?: AbortSignal,
): Promise<number> {
  const path = `/${connection.index('settings')}/_doc/${counter}`;
  return (await connection.request<{ _version: number }>('PUT', path, { body: {}, signal }))!._version;
}

export function linesIndex(time: number): string {
  return `lines-${new Date(Math.min(Math.max(time, 0), 2e14)).toISOString().slice(0, 10)}`;
}

/** Writers do this about once a day, since OpenSearch's own expiry is a plug-in that a cluster may lack. */
export async function expire(
  connection: Connection,
  settings: Settings,
  now: number,
  signal?: AbortSignal,
): Promise<void> {
  if (now - (settings.expired ?? 0) < DAY_MS || !(settings.keep_days >= 1)) return;
  const oldest = now - settings.keep_days * DAY_MS;
  const indices = await connection.request<object>(
    'GET',
    `/${connection.index('lines-*')}/_settings/index.uuid`,
    { signal },
  );
  for (const name of Object.keys(indices ?? {}))
    if (name < connection.index(linesIndex(oldest)))
      await connection.request('DELETE', `/${name}`, { ignore: [404], signal });
  await connection.request(
    'POST',
    `/${connection.index('runs')},${connection.index('errors')}/_delete_by_query`,
    {
      body: { query: { range: { updated: { lt: Math.round(oldest) } } } },
      query: { conflicts: 'proceed', ignore_unavailable: true, refresh: true },
      signal,
    },
  );
  settings.expired = now;
  await updateSettings(connection, { expired: now }, signal);
}

async function updateSettings(
  connection: Connection,
  doc: Partial<Settings>,
  signal?: AbortSignal,
): Promise<void> {
  await connection.request('POST', `/${connection.index('settings')}/_update/settings`, {
    body: { doc },
    ignore: [409],
    signal,
  });
}
