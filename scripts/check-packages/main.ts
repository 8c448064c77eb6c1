// Proves, outside the checkout, that what we ship installs and works. Takes step names; by default it runs all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { checkApps, checkNode } from './apps.js';
import { checkLibraries } from './libraries.js';
import { checkCheckout, checkGitInstall } from './repository.js';
import { SCRATCH } from './scratch.js';
import { checkTarballs } from './tarballs.js';

const STEPS: Record<string, () => Promise<void>> = {
  tarballs: checkTarballs,
  libraries: checkLibraries,
  apps: checkApps,
  git: checkGitInstall,
  checkout: checkCheckout,
  node22: () => checkNode(22),
  node24: () => checkNode(24),
};

/** An install spends much of its time waiting, so these run side by side. The steps of one share its tarballs. */
const LANES = [['tarballs', 'libraries', 'apps'], ['git', 'node22', 'node24'], ['checkout']];

const flags = process.argv.slice(2).filter((word) => word === '--rebuild');
const asked = process.argv.slice(2).filter((word) => word !== '--rebuild');
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown !== undefined) {
  console.error(`No step named "${unknown}". Known: ${Object.keys(STEPS).join(', ')}.`);
  process.exitCode = 2;
} else if (asked.length > 0) {
  for (const name of asked) await runStep(name);
} else {
  const statuses = await Promise.all(LANES.map(runLane));
  if (statuses.some((status) => status !== 0)) process.exitCode = 1;
}
if (process.exitCode === 1 && asked.length > 0) console.error(`The installs are kept in ${SCRATCH}`);
else rmSync(SCRATCH, { recursive: true });

async function runLane(steps: string[]): Promise<unknown> {
  const args = [...process.execArgv, process.argv[1]!, ...steps, ...flags];
  return (await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit'))[0];
}

async function runStep(name: string): Promise<void> {
  const start = performance.now();
  try {
    await STEPS[name]!();
    console.log(`ok ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
  } catch (error) {
    console.error(`FAILED ${name}:`, error);
    process.exitCode = 1;
  }
}
