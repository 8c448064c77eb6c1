import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@console-mcp/core';
import { destinationFromEnv, type Destination } from '@console-mcp/storage';
import { Client } from '@opensearch-project/opensearch';

export type Env = Readonly<Record<string, string | undefined>>;
export type Query = Record<string, unknown>;

const TIMEOUT_MS = 45_000;
/** A search is refused for a moment while a new day's index is being made. */
const RETRIES_MS = [100, 200, 400, 800, 1600];

/** The cluster could not be reached, or refused. Its message holds no credential. */
export class ClusterError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Some documents could not be stored yet, though others may be. */
export class DocumentsError extends ClusterError {}

export interface Hits<Source, Aggregations = unknown> {
  hits: {
    total?: { value: number };
    hits: { _id: string; _index: string; _source: Source; sort: unknown[] }[];
  };
  aggregations?: Aggregations;
}

interface RequestOptions {
  body?: object;
  /** Lines of JSON. */
  bulk?: string;
  query?: Record<string, string | number | boolean>;
  /** Statuses that give undefined, and are no fault. */
  ignore?: number[];
  signal?: AbortSignal;
}

/** The official client, set up from the environment. */
export class Connection {
  readonly destination: Destination;
  /** With no credentials. */
  readonly address: string;
  /** It begins below nginx's default limit, and shrinks when a request is refused as too large. */
  maxBulkBytes: number = 1_000_000;
  readonly #prefix: string;
  readonly #client: Client;

  constructor(env: Env) {
    const destination = destinationFromEnv(env);
    if (!destination) throw new InputError('No cluster is configured. Set CONSOLE_OPENSEARCH_URL.');
    this.destination = destination;
    [this.address, this.#prefix] = destination.cluster.split(' ') as [string, string];
    const url = new URL(env.CONSOLE_OPENSEARCH_URL!.trim());
    const username =
      env.CONSOLE_OPENSEARCH_USERNAME || env.CONSOLE_OPENSEARCH_USER || decodeURIComponent(url.username);
    const password = env.CONSOLE_OPENSEARCH_PASSWORD || decodeURIComponent(url.password);
    const [ca, cert, key] = ['CA', 'CERT', 'KEY'].map((name) => readPem(env, `CONSOLE_OPENSEARCH_${name}`));
    this.#client = new Client({
      node: this.address,
      auth: username ? { username, password } : undefined,
      ssl: { ca, cert, key, rejectUnauthorized: true },
      maxRetries: 0,
      requestTimeout: TIMEOUT_MS,
    });
  }

  index(name: string): string {
    return `${this.#prefix}-${name}`;
  }

  async request<Reply>(
    method: string,
    path: string,
    options: RequestOptions = {},
  ): Promise<Reply | undefined> {
    const { body, bulk, query, ignore = [], signal } = options;
    signal?.throwIfAborted();
    const params = { method, path, body, bulkBody: bulk, querystring: query };
    let abort = () => {};
    // Only the callback has the status of a reply that cannot be parsed, such as a proxy's error page.
    const call = new Promise<{ error: Error | null; statusCode: number | null; body: unknown }>((resolve) => {
      const sent = this.#client.transport.request(params, {}, (error, reply) => resolve({ ...reply, error }));
      abort = () => sent.abort();
    });
    signal?.addEventListener('abort', abort);
    const { error, statusCode: status, body: reply } = await call;
    signal?.removeEventListener('abort', abort);
    if (!error) return reply as Reply;
    signal?.throwIfAborted();
    if (status && ignore.includes(status)) return undefined;
    const hint =
      status === 401
        ? 'Check CONSOLE_OPENSEARCH_USERNAME and CONSOLE_OPENSEARCH_PASSWORD'
        : 'See: console-mcp doctor';
    const what = status ? `answered ${status}` : 'did not answer';
    throw new ClusterError(
      `OpenSearch at ${this.address} ${what} (${error.message.slice(0, 300)}). ${hint}.`,
      status ?? undefined,
    );
  }

  /** An index that does not exist yet holds nothing. A shard that fails is a fault, since its lines would be missed. */
  async search<Source, Aggregations = unknown>(
    name: string,
    body: object,
    signal?: AbortSignal,
  ): Promise<Hits<Source, Aggregations>> {
    const query = { ignore_unavailable: true, allow_partial_search_results: false };
    const path = `/${this.index(name)}/_search`;
    const ask = (ignore: number[]) =>
      this.request<Hits<Source, Aggregations>>('POST', path, { body, query, ignore, signal });
    for (const pause of RETRIES_MS) {
      const reply = await ask([503]);
      if (reply) return reply;
      await sleep(pause, undefined, { signal });
    }
    return (await ask([]))!;
  }

  async find<Source>(name: string, body: object, signal?: AbortSignal): Promise<Source[]> {
    const { hits } = await this.search<Source>(name, { track_total_hits: false, ...body }, signal);
    return hits.hits.map(({ _source }) => _source);
  }

  async get<Source>(name: string, id: string, signal?: AbortSignal): Promise<Source | undefined> {
    const path = `/${this.index(name)}/_doc/${encodeURIComponent(id)}`;
    return (await this.request<{ _source: Source }>('GET', path, { ignore: [404], signal }))?._source;
  }

  /** How far the cluster's clock is ahead of this machine's, in milliseconds. */
  async readSkew(signal?: AbortSignal): Promise<number> {
    const began = Date.now();
    const body = { size: 0, aggs: { clock: { date_range: { field: 'updated', ranges: [{ to: 'now' }] } } } };
    const { aggregations } = await this.search<never, { clock: { buckets: { to: number }[] } }>(
      'settings',
      body,
      signal,
    );
    // The cluster read its clock at some time during the request.
    const [now, ended] = [aggregations?.clock.buckets[0]?.to ?? began, Date.now()];
    return now < began ? now - began : Math.max(0, now - ended);
  }

  close(): Promise<void> {
    return this.#client.close();
  }
}

/** A file's path or, as CI systems hand secrets over, the text itself. */
function readPem(env: Env, name: string): string | undefined {
  const value = env[name];
  try {
    return !value || value.includes('-----BEGIN') ? value || undefined : readFileSync(value, 'utf8');
  } catch (error) {
    throw new InputError(
      `${name} names a file that cannot be read (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}
