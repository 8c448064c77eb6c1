import { sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Values are JSON. `database/settings.ts` lists the keys. */
export const settings = sqliteTable('settings', {
  key: text('key').primaryKey(),
  value: text('value').notNull(),
});
