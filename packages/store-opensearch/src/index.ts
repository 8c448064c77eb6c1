export { ClusterError } from './client.js';
export { openCluster, type Cluster } from './cluster.js';
export type { Sender } from './send/sender.js';
export type { TeamSummary } from './summaries.js';
