import { fileURLToPath } from 'node:url';
import { setLauncher } from './launcher.js';

// Run by the package's scripts: after installing, and before and after packing.

setLauncher(
  fileURLToPath(new URL('./console-logger.js', import.meta.url)),
  process.argv.includes('portable') || undefined,
);
