export { callTool, runTool, type ToolData, type ToolReply } from './call/call.js';
export { serveStdio } from './serve.js';
export { createServer, type ServerOptions } from './server.js';
export { TOOLSETS, type ToolContext, type Toolset } from './tool.js';
export type { ToolName } from './tools/registry.js';
export { parseTime } from './time.js';
