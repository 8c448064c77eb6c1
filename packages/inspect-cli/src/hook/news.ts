import { createHash } from 'node:crypto';
import type { Verdict } from '@console-mcp/core';
import { openStore } from '@console-mcp/storage';
import { judgeStore, toErrorGroups, waitForRebuilds } from '@console-mcp/tools';
import type { Memory } from './memory.js';
import type { News } from './message.js';

const HOUR_MS = 3_600_000;
/** More than a message has room for. */
const DESCRIBED = 8;

export interface Look {
  dir: string;
  roots: string[];
  /** A run that ended before this is old news. */
  since: number;
  editedAt: number | undefined;
  memory: Memory;
  /** On the clock of `performance.now()`. */
  deadline: number;
}

/** Waits for what an edit set off, and gives the changes that this conversation has not been told, the worst first. */
export async function findNews({ dir, roots, since, editedAt, memory, deadline }: Look): Promise<News[]> {
  const store = openStore({ dir, readOnly: true });
  try {
    const rebuilds =
      editedAt === undefined ? [] : await waitForRebuilds(store, { roots }, editedAt, deadline);
    memory.noteLook();
    const judged = await judgeStore(store, {
      roots,
      since: Math.min(since, Date.now() - HOUR_MS),
      orRecorded: true,
    });
    const verdicts = judged.verdicts.filter(
      ({ latest }) =>
        latest.root !== null && (latest.end_time === null || Date.parse(latest.end_time) >= since),
    );
    const changes = verdicts.flatMap((verdict) => {
      const kind = kindOf(
        verdict,
        rebuilds.filter(({ runId }) => runId === verdict.latest.id),
        editedAt,
        memory,
      );
      return kind ? [{ kind, verdict }] : [];
    });
    const ranked = ORDER.flatMap((kind) => changes.filter((change) => change.kind === kind));
    const groups = await toErrorGroups(
      store,
      ranked.slice(0, DESCRIBED).map(({ verdict }) => verdict),
    );
    return ranked.map(({ kind, verdict }, index) => {
      const { message, part, file } = verdict.error;
      // A group has weighed more evidence, such as a request that was made again.
      const { line = null, checked, note } = { ...verdict, ...groups[index] };
      const proven = kind === 'unchecked' && checked;
      return { kind: proven ? 'fixed' : kind, process: verdict.latest.name, part, message, file, line, note };
    });
  } finally {
    store.close();
  }
}

const ORDER: readonly News['kind'][] = ['broke', 'new', 'fixed', 'unchecked', 'standing'];

function kindOf(
  { error, latest, status, checked, since }: Verdict,
  rebuilds: readonly { position: number }[],
  editedAt: number | undefined,
  memory: Memory,
): News['kind'] | undefined {
  const identity = JSON.stringify([latest.name, latest.root, error.part, error.family]);
  const name = createHash('sha256').update(identity).digest('hex').slice(0, 24);
  if (status === 'not_seen') {
    // An error that it never heard of is news only if this edit made it go.
    const matters = memory.remove(name) || rebuilds.some(({ position }) => position === since);
    return matters && memory.add(`${name}-${since}`) ? (checked ? 'fixed' : 'unchecked') : undefined;
  }
  if (!memory.add(name)) return undefined;
  const { lookedAt } = memory;
  // Had it stood at the last look, it would have been told then. So one that began before has come back.
  const isBack = lookedAt !== undefined && error.first.time <= lookedAt;
  if (editedAt !== undefined && error.last.time >= editedAt && (error.first.time >= editedAt || isBack))
    return rebuilds.length > 0 || latest.status === 'failed' ? 'broke' : 'new';
  return lookedAt === undefined ? 'standing' : 'new';
}
