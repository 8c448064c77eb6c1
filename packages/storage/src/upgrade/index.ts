// The importer of first-generation databases. The rest of the store uses only what is exported here.

export { openUpgrading, refuseFirstGeneration } from './take-over.js';
export { copyFromBackup } from './copy.js';
export { isUpgrading, readUpgrade, type UpgradeProgress } from './progress.js';
export { rewriteBackups } from './rewrite-backups.js';
