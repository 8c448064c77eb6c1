export { callTool, runTool, type ToolData, type ToolReply } from './call/call.js';
export { listTools, type ToolListing } from './call/list.js';
export { listPrompts, writePrompt } from './prompts/prompts.js';
export type { ToolName } from './registry.js';
export { HOW_TO_START } from './render/runs.js';
export { dotted, duration, size } from './render/text.js';
export { parseTime } from './time.js';
export { TOOLSETS, type ToolContext, type Toolset } from './tool.js';
