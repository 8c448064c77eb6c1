export { callTool, parseTime, runTool, TOOLSETS } from '@console-mcp/tools';
export { serveStdio } from './serve.js';
export { createServer, type ServerOptions } from './server.js';
