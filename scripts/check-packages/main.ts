// Proves, outside the checkout, that what we ship installs and works. Takes step names; by default it runs all.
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

const asked = process.argv.slice(2).filter((word) => word !== '--rebuild');
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown === undefined) {
  for (const name of asked.length > 0 ? asked : Object.keys(STEPS)) await runStep(name);
} else {
  console.error(`No step named "${unknown}". Known: ${Object.keys(STEPS).join(', ')}.`);
  process.exitCode = 2;
}
if (process.exitCode === 1) console.error(`The installs are kept in ${SCRATCH}`);
else rmSync(SCRATCH, { recursive: true });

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
