import { isAscii } from 'node:buffer';
import { decodeLines, decodeText, unpackText } from '../chunks/encoding.js';
import { buildIdFilter } from '../chunks/id-filter.js';
import { hasRecentLines } from '../chunks/recent-lines.js';
import { symbolsOf, wordsOf } from '../chunks/symbols.js';
import { trigramTokens } from '../chunks/trigrams.js';
import type { Connection } from '../database/connection.js';
import { rewriteChunk } from '../write/lines.js';

const CHUNKS_PER_STEP = 64;

interface Sealed {
  id: number;
  text: Buffer;
  details: Buffer;
  parts: Buffer | null;
}

/** Indexes some sealed chunks: at least one, and more until `deadline`. False if none was waiting. */
export function indexChunks(connection: Connection, deadline: number): boolean {
  const entries: { id: number; tokens: string; filter: Buffer }[] = [];
  const next = connection.statement<Sealed>(
    `SELECT id, text, details, parts FROM chunks JOIN chunk_data ON chunk_id = id
     WHERE state <> 'indexed' AND state = 'sealed' AND id > ? ORDER BY id LIMIT 1`,
  );
  do {
    const after = entries.at(-1)?.id ?? 0;
    let chunk = next.get(after);
    if (chunk && hasRecentLines(chunk.details))
      chunk = connection.write(() => compressRecent(connection, next.get(after)));
    if (!chunk) break;
    const bytes = unlessDamaged(() => unpackText(chunk.text)) ?? Buffer.alloc(0);
    const symbols = isAscii(bytes) ? undefined : symbolsOf(bytes.toString());
    const filter = buildIdFilter(symbols ? wordsOf(symbols) : bytes);
    entries.push({ id: chunk.id, tokens: trigramTokens(symbols ?? bytes), filter });
  } while (entries.length < CHUNKS_PER_STEP && performance.now() < deadline);
  if (entries.length === 0) return false;

  connection.write(() => {
    // Another process may have indexed or pruned a chunk meanwhile.
    const claim = connection.statement(
      "UPDATE chunks SET state = 'indexed' WHERE id = ? AND state = 'sealed'",
    );
    const claimed = entries.filter(({ id }) => claim.run(id).changes > 0);
    for (const { id, filter } of claimed)
      connection.statement('INSERT INTO chunk_filters VALUES (?, ?)').run(id, filter);
    // These come last and together, since FTS5 writes a segment whenever another statement intervenes.
    for (const { id, tokens } of claimed) {
      connection.statement('INSERT INTO chunk_index (rowid, trigrams) VALUES (?, ?)').run(id, tokens);
    }
  });
  return true;
}

/** A chunk that grows no more needs no room for recent lines. */
function compressRecent(connection: Connection, chunk: Sealed | undefined): Sealed | undefined {
  if (!chunk) return undefined;
  const { id, text, details, parts } = chunk;
  const lines = unlessDamaged(() => decodeLines(decodeText(text, details), details, parts));
  return lines ? { ...chunk, text: rewriteChunk(connection, id, lines) } : chunk;
}

/** A damaged chunk is indexed as empty, or it would stop all maintenance for ever. Reading it still says so. */
function unlessDamaged<T>(decode: () => T): T | undefined {
  try {
    return decode();
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (error instanceof SyntaxError || /^(?:Z_|ERR__ERROR_FORMAT)/.test(code)) return undefined;
    throw error;
  }
}
