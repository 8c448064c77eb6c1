import { ClusterError, type Connection } from './client.js';

/** The oldest that the tests have passed on. */
const OLDEST = '2.19';

/** Throws for an older cluster. One that does not tell this user its version passes. */
export async function checkVersion(connection: Connection, signal?: AbortSignal): Promise<void> {
  const about = await connection.request<{ version?: { number?: string } }>('GET', '/', {
    ignore: [403, 404],
    signal,
  });
  const version = about?.version?.number;
  if (version && version.localeCompare(OLDEST, 'en', { numeric: true }) < 0)
    throw new VersionError(
      `OpenSearch at ${connection.address} is ${version}, and ${OLDEST} or later is needed.`,
    );
}

class VersionError extends ClusterError {
  override name = 'VersionError';
}
