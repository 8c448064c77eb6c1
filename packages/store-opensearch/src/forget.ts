import type { Connection, Hits, Query } from './client.js';
import type { LineDocument, SummaryDocument } from './documents.js';
import { mayMeet } from './read/text.js';
import { indexing, sendBulk } from './send/bulk.js';
import { withFields } from './send/lines.js';
import { toDocument } from './summaries.js';

const PAGE = 1000;

type Page = Hits<object> & { _scroll_id?: string; hits: { hits: { _version: number }[] } };

/** Rewrites every machine's documents that hold one of the texts. Gives their number. */
export async function forget(
  connection: Connection,
  texts: readonly string[],
  replace: (text: string) => string,
): Promise<number> {
  const all = `/${connection.index('*')}`;
  await connection.request('POST', `${all}/_refresh`);
  const clean = <T>(source: T): T =>
    JSON.parse(JSON.stringify(source), (_, value: unknown) =>
      typeof value === 'string' ? replace(value) : value,
    ) as T;
  const kinds: [string, Query, (source: never) => object][] = [
    [
      'lines-*',
      { bool: { should: texts.map((text) => mayMeet(text)) } },
      (line: LineDocument) => withFields(line),
    ],
    ['errors', { match_all: {} }, (error: object) => error],
    ['runs', { match_all: {} }, (run: object) => run],
    ['summaries', { match_all: {} }, ({ id, host, body }: SummaryDocument) => toDocument(id, host, body)],
  ];
  let count = 0;
  for (const [name, query, complete] of kinds) {
    const options = {
      body: { query, size: PAGE, sort: '_doc', version: true },
      query: { scroll: '2m', ignore_unavailable: true },
    };
    let page = (await connection.request<Page>('POST', `/${connection.index(name)}/_search`, options))!;
    while (page.hits.hits.length > 0) {
      const items = page.hits.hits.flatMap(({ _index, _id, _source }, at) => {
        const cleaned = clean(_source);
        if (JSON.stringify(cleaned) === JSON.stringify(_source)) return [];
        return indexing(_index, _id, complete(cleaned as never), page.hits.hits[at]!._version);
      });
      await sendBulk(connection, items, 'true');
      count += items.length;
      page = (await connection.request<Page>('POST', '/_search/scroll', {
        body: { scroll: '2m', scroll_id: page._scroll_id },
      }))!;
    }
    if (page._scroll_id)
      await connection.request('DELETE', '/_search/scroll', {
        body: { scroll_id: page._scroll_id },
        ignore: [403, 404],
      });
  }
  return count;
}
