import { ClusterError, type Connection } from './client.js';
import { checkVersion } from './version.js';

export interface Rights {
  reads: boolean;
  /** Unknown until the cluster has been set up by a first run. */
  writes: boolean | undefined;
  /** How far the cluster's clock is ahead of this machine's, in milliseconds. */
  skew: number;
}

/** Changes nothing. Throws if the cluster does not answer, is too old, or does not know the user. */
export async function checkRights(connection: Connection, signal?: AbortSignal): Promise<Rights> {
  const isAllowed = (attempt: Promise<unknown>) =>
    attempt.then(
      () => true,
      (error: unknown) =>
        error instanceof ClusterError && error.status === 403 ? false : Promise.reject(error),
    );
  await checkVersion(connection, signal);
  const reads = await isAllowed(connection.search('runs', { size: 0 }, signal));
  if (!reads) return { reads, writes: undefined, skew: 0 };
  // Creating a document that exists needs the right to write, and then fails.
  const probe = () =>
    connection.request('PUT', `/${connection.index('settings')}/_create/settings`, {
      body: {},
      ignore: [409],
      signal,
    });
  const writes = (await connection.get('settings', 'settings', signal))
    ? await isAllowed(probe())
    : undefined;
  return { reads, writes, skew: await connection.readSkew(signal) };
}
