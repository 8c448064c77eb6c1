export { callTool, noticesOf, runTool, type ToolData, type ToolReply } from './call/call.js';
export { listTools, type ToolListing } from './call/list.js';
export { doubtLines } from './logs/explanation.js';
export { judge as judgeStore, toGroups as toErrorGroups } from './logs/error-report.js';
export { requireFields } from './logs/line-filter.js';
export { isVacant, liveScope, resolveScope } from './logs/scope.js';
export { waitForRebuilds } from './logs/waiting.js';
export { listPrompts, writePrompt } from './prompts/prompts.js';
export type { ToolName } from './registry.js';
export { percent } from './render/counts.js';
export { describeUnrecognised, type Unrecognised } from './logs/unrecognised.js';
export {
  describeSetAside,
  evidenceOf,
  hostsOf,
  messagesOf,
  remarksOn,
  serverErrorOf,
} from './render/errors.js';
export { readRecord } from './render/records.js';
export { HOW_TO_START, troubleOf } from './render/runs.js';
export { dotted, duration, size } from './render/text.js';
export { clusterOf, hasCluster, onHost, shareSummaries } from './team.js';
export { parseTime } from './time.js';
export { TOOLSETS, type ToolContext, type Toolset } from './tool.js';
export { workspaceRoots } from './workspace.js';
