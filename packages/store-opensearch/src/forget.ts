import { ClusterError, type Connection, type Hits, type Query } from './client.js';
import { SEPARATOR, type LineDocument, type SummaryDocument } from './documents.js';
import { LONGEST_TERM } from './folding.js';
import { all, any } from './read/clauses.js';
import { escape } from './read/filters.js';
import { mayMeet } from './read/text.js';
import { indexing, sendBulk } from './send/bulk.js';
import { withFields } from './send/lines.js';
import { toDocument } from './summaries.js';

const PAGE = 1000;
/** A sender may write a document again while it is being rewritten. */
const MAX_PASSES = 4;
/** Together these keep a query within the engine's limit on clauses. */
const SOUGHT_CHARS = 16;
const TEXTS_PER_QUERY = 10;
const NAME_FIELDS = ['host', 'process', 'part', 'project', 'root'];

type Hit = Hits<object>['hits']['hits'][number] & { _version: number };
interface Page {
  _scroll_id?: string;
  _shards: { failed: number };
  hits: { hits: Hit[] };
}
/** An index, what to read of it, and what adds the fields that are made from the others. */
type Sweep = [name: string, query: Query, complete: (source: never) => object];

/** Rewrites every machine's documents that hold one of the texts, until it finds none. Gives their number. */
export async function forget(
  connection: Connection,
  texts: readonly string[],
  replace: (text: string) => string,
): Promise<number> {
  const sweeps: Sweep[] = [
    ...queriesFor(texts).map((query): Sweep => ['lines-*', query, (line: LineDocument) => withFields(line)]),
    ['errors', all(), (error: object) => error],
    ['runs', all(), (run: object) => run],
    ['summaries', all(), ({ id, host, body }: SummaryDocument) => toDocument(id, host, body)],
  ];
  const rewritten = new Set<string>();
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    await connection.request('POST', `/${connection.index('*')}/_refresh`);
    await dropPaths(connection, texts);
    const found: string[][] = [];
    for (const sweep of sweeps) found.push(await rewrite(connection, sweep, replace));
    if (found.flat().length === 0) return rewritten.size;
    for (const key of found.flat()) rewritten.add(key);
  }
  throw new ClusterError(`OpenSearch at ${connection.address} still has it after ${MAX_PASSES} rewrites.`);
}

/** The line that ends a request is indexed with the path from an earlier line. Indexed anew, it has only its own fields. */
async function dropPaths(connection: Connection, texts: readonly string[]): Promise<void> {
  for (const text of texts.filter((one) => !/\s/.test(one))) {
    const query = {
      wildcard: { terms: `path${SEPARATOR}*${escape(text.slice(0, LONGEST_TERM).toLowerCase())}*` },
    };
    for await (const hits of scroll(connection, 'lines-*', query)) {
      const items = hits.map((hit) =>
        indexing(hit._index, hit._id, withFields(hit._source as LineDocument), hit._version),
      );
      await sendBulk(connection, items, 'true');
    }
  }
}

/** They find more lines than hold the texts. Only letters and digits are sought, which no version mistakes. */
function queriesFor(texts: readonly string[]): Query[] {
  const longestWord = (text: string) =>
    text.split(/[^\p{L}\p{N}]+/u).reduce((a, b) => (b.length > a.length ? b : a));
  const words = [...new Set(texts.map((text) => [...longestWord(text)].slice(0, SOUGHT_CHARS).join('')))];
  const mayHold = (word: string) =>
    any(mayMeet(word), ...NAME_FIELDS.map((field) => ({ wildcard: { [field]: `*${word}*` } })));
  return Array.from({ length: Math.ceil(words.length / TEXTS_PER_QUERY) }, (_, at) =>
    any(...words.slice(at * TEXTS_PER_QUERY, (at + 1) * TEXTS_PER_QUERY).map(mayHold)),
  );
}

/** Gives a key for each document that held a text. */
async function rewrite(
  connection: Connection,
  [name, query, complete]: Sweep,
  replace: (text: string) => string,
): Promise<string[]> {
  const keys: string[] = [];
  for await (const hits of scroll(connection, name, query)) {
    const items = hits.flatMap(({ _index, _id, _source, _version }) => {
      const json = JSON.stringify(_source);
      const cleaned: unknown = JSON.parse(json, (_, value: unknown) =>
        typeof value === 'string' ? replace(value) : value,
      );
      if (JSON.stringify(cleaned) === json) return [];
      keys.push(`${_index}/${_id}`);
      return indexing(_index, _id, complete(cleaned as never), _version);
    });
    await sendBulk(connection, items, 'true');
  }
  return keys;
}

async function* scroll(connection: Connection, name: string, query: Query): AsyncGenerator<Hit[]> {
  let page = (await connection.request<Page>('POST', `/${connection.index(name)}/_search`, {
    body: { query, size: PAGE, sort: '_doc', version: true },
    query: { scroll: '2m', ignore_unavailable: true, allow_partial_search_results: false },
  }))!;
  while (page.hits.hits.length > 0 && page._shards.failed === 0) {
    yield page.hits.hits;
    page = (await connection.request<Page>('POST', '/_search/scroll', {
      body: { scroll: '2m', scroll_id: page._scroll_id },
    }))!;
  }
  if (page._scroll_id)
    await connection.request('DELETE', '/_search/scroll', {
      body: { scroll_id: page._scroll_id },
      ignore: [403, 404],
    });
  if (page._shards.failed > 0)
    throw new ClusterError(`OpenSearch at ${connection.address} could not read all of ${name}.`);
}
