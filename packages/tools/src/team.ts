import { InputError, type ErrorGroup } from '@console-mcp/core';
import { destinationFromEnv, patiently } from '@console-mcp/storage';
import type { Cluster, TeamSummary } from '@console-mcp/store-opensearch';
import { inline } from './render/text.js';
import type { AnyHostContext, RemoteContext, ToolContext } from './tool.js';

/** How long a local answer waits for the team's summaries. */
const PATIENCE_MS = 1000;
const SEND_MS = 2000;
const MAX_SEEN_BEFORE = 5;

const clusters = new WeakMap<object, Promise<Cluster>>();

export function hasCluster({ env }: Pick<ToolContext, 'env'>): boolean {
  return Boolean(env.CONSOLE_OPENSEARCH_URL?.trim());
}

/** Imports the OpenSearch client on first use. */
export function clusterOf({ env }: Pick<ToolContext, 'env'>): Promise<Cluster> {
  if (!clusters.has(env))
    clusters.set(
      env,
      import('@console-mcp/store-opensearch').then(({ openCluster }) => openCluster(env)),
    );
  return clusters.get(env)!;
}

/** The context in which the log tools answer about another machine, or about all. */
export async function onHost(context: AnyHostContext, host: string): Promise<RemoteContext> {
  if (!hasCluster(context))
    throw new InputError(
      'host needs a cluster, and CONSOLE_OPENSEARCH_URL is not set. Leave it out to ask about this machine.',
    );
  const local = localOf(context);
  const { cwd, env, workspace, listRoots, signal, patienceSeconds } = context;
  const store = (await clusterOf(context)).logs(host);
  return { cwd, env, workspace, listRoots, signal, patienceSeconds, store, remote: { host, local } };
}

export function localOf(context: AnyHostContext): ToolContext {
  return context.remote ? context.remote.local : context;
}

/** The team's summaries, each under its local id if this store has it too. A failure becomes a notice. */
export async function askTeam(
  context: AnyHostContext,
  ask: (cluster: Cluster, signal: AbortSignal) => Promise<TeamSummary[]>,
): Promise<{ found: TeamSummary[]; notices: string[] }> {
  if (!hasCluster(context)) return { found: [], notices: [] };
  try {
    const found = await ask(await clusterOf(context), AbortSignal.timeout(PATIENCE_MS));
    const ids = localOf(context).store.outbox.localIds(found.map(({ uuid }) => uuid));
    return {
      found: found.map((one, at) => ({ ...one, summary: { ...one.summary, id: ids[at] ?? one.summary.id } })),
      notices: [],
    };
  } catch (error) {
    return { found: [], notices: [`the team's summaries are missing: ${reasonOf(error)}`] };
  }
}

/** Adds the team's summaries to `seen_before`. Gives notices. */
export async function addSeenByTeam(
  context: AnyHostContext,
  groups: readonly ErrorGroup[],
): Promise<string[]> {
  if (groups.length === 0) return [];
  const fingerprints = groups.flatMap(({ fingerprint, fingerprints = [fingerprint] }) => fingerprints);
  const { found, notices } = await askTeam(context, (cluster, signal) =>
    cluster.summariesTiedTo(
      fingerprints,
      groups.map(({ message }) => message),
      signal,
    ),
  );
  for (const { fingerprint, fingerprints = [fingerprint], seen_before } of groups) {
    for (const { id, title, commit, host, errors } of found.map(({ summary }) => summary)) {
      const isNew =
        fingerprints.some((one) => errors.includes(one)) &&
        !seen_before.some(({ summary_id }) => summary_id === id);
      if (isNew && seen_before.length < MAX_SEEN_BEFORE)
        seen_before.push({ summary_id: id, title, commit, host });
    }
  }
  return notices;
}

/** Sends the summaries that have changed, with a new one if its id is given. Gives notices. */
export async function shareSummaries(context: ToolContext, id?: number): Promise<string[]> {
  try {
    const destination = destinationFromEnv(context.env);
    if (!destination) return [];
    const { outbox } = context.store;
    if (id !== undefined)
      await patiently(() => outbox.addSummary(id, destination), { signal: context.signal });
    await (await clusterOf(context)).sender(outbox).sendSummaries(AbortSignal.timeout(SEND_MS));
    return [];
  } catch (error) {
    return [`the team does not have this yet, and console-mcp sync will send it: ${reasonOf(error)}`];
  }
}

function reasonOf(error: unknown): string {
  const { name, message } = error as Error;
  return /^(?:Timeout|Abort)Error$/.test(name) ? 'the cluster did not answer in time' : inline(message, 200);
}
