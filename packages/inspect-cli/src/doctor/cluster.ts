import { destinationFromEnv, openStore, type Destination } from '@console-mcp/storage';
import { clusterOf } from '@console-mcp/tools';
import type { Host } from '../host.js';
import { counted } from '../output/amounts.js';
import { fail, ok, reasonOf, warn, type Finding } from './finding.js';

const TIMEOUT_MS = 5000;
const ROLES = 'Give the user the rights that docs/team.md lists.';

/** Nothing, unless a cluster is configured. `dir` is the store's folder, if it can be read. */
export async function checkCluster(host: Host, dir: string | undefined): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    const destination = destinationFromEnv(host.env);
    if (!destination) return [];
    if (dir !== undefined) findings.push(checkBacklog(dir, destination));
    const cluster = await clusterOf(host);
    const { reads, writes, skew } = await cluster.checkRights(AbortSignal.timeout(TIMEOUT_MS));
    const clock =
      Math.abs(skew) > 2000
        ? `, and its clock differs by ${Math.round(skew / 1000)} s, which is corrected for`
        : '';
    const detail = `${cluster.address} answers${clock}; this machine is ${destination.host}`;
    const isExposed = /^http:\/\/(?!localhost|127\.|\[::1\])/.test(cluster.address);
    const rights = !reads
      ? fail('Cluster rights', 'May not read', ROLES)
      : writes === false
        ? warn('Cluster rights', 'May read, but not write, so nothing is sent', ROLES)
        : ok(
            'Cluster rights',
            writes ? 'May read and write' : 'May read. The first run that is sent sets the cluster up',
          );
    return [
      isExposed ? warn('Cluster', detail, 'Logs travel unencrypted. Use https.') : ok('Cluster', detail),
      rights,
      ...findings,
    ];
  } catch (error) {
    const reason =
      (error as Error).name === 'TimeoutError'
        ? 'OpenSearch did not answer in time'
        : reasonOf(error).replace(' See: console-mcp doctor.', '');
    const fix =
      (error as Error).name === 'VersionError'
        ? 'Upgrade the cluster.'
        : 'Check CONSOLE_OPENSEARCH_URL and the credentials. A private certificate authority goes in CONSOLE_OPENSEARCH_CA.';
    return [fail('Cluster', reason, fix), ...findings];
  }
}

function checkBacklog(dir: string, destination: Destination): Finding {
  const store = openStore({ dir, readOnly: true });
  const { runs, lines, summaries, lost_lines, refused } = store.outbox.backlog(destination);
  store.close();
  if (lines + summaries + lost_lines === 0 && !refused)
    return ok('Backlog', 'No lines or summaries wait to be sent');
  const lost = lost_lines > 0 ? `; retention dropped ${counted(lost_lines, 'unsent line')}` : '';
  const never = refused
    ? `; the cluster refused ${counted(refused.count, 'document')} (${refused.reason})`
    : '';
  const detail = `Not sent yet: ${counted(lines, 'line')} of ${counted(runs, 'run')}, and ${counted(summaries, 'summary', 'summaries')}${lost}${never}`;
  return warn('Backlog', detail, 'Run: console-mcp sync');
}
