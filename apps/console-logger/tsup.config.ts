import { app } from '../../tsup.base.js';

export default app({ 'console-logger': 'src/console-logger.ts' });
