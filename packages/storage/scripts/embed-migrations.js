// Copies drizzle-kit's SQL files into the source, so that bundles carry them.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../drizzle/${path}`, import.meta.url), 'utf8');
const migrations = JSON.parse(read('meta/_journal.json')).entries.map(({ tag }) => ({
  name: tag,
  sql: read(`${tag}.sql`),
}));
writeFileSync(
  new URL('../src/database/migrations.json', import.meta.url),
  `${JSON.stringify(migrations, null, 2)}\n`,
);
