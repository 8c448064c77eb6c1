import type { ErrorGroup, Verdict } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { splitOffCall } from '@console-mcp/tools';
import type { News } from './message.js';

export function toNews(
  kind: News['kind'],
  { error, latest }: Verdict,
  group: ErrorGroup | undefined,
  summary?: News['summary'],
): News {
  const { message, part, file, line } = error;
  const { evidence, call } = splitOffCall(group?.note ?? '');
  return { kind, process: latest.name, part, message, file, line, note: evidence || null, call, summary };
}

/** The summary that is most likely to tell how an error was solved. */
export function seenBefore(store: Store, { seen_before: [first] }: ErrorGroup): News['summary'] {
  const summary = first && store.summaries.get(first.summary_id)?.summary;
  return summary && { id: summary.id, title: summary.title, description: summary.description };
}

/** An error's name in a conversation's memory. */
export function nameOf({ error, own }: Verdict): string {
  const identity = JSON.stringify([own.root, own.cwd, error.part, error.family]);
  return process
    .getBuiltinModule('node:crypto')
    .createHash('sha256')
    .update(identity)
    .digest('hex')
    .slice(0, 24);
}
