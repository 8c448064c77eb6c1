import { app } from '../../tsup.base.js';

export default app({ 'console-mcp': 'src/console-mcp.ts' });
