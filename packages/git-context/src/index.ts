export { compareCheckoutStates, readCheckoutState, readSaveTimes } from './changes/state.js';
export { readFilesBetween } from './changes/between.js';
export { readGitContext } from './changes/read-context.js';
export { readGitHead } from './head/read-head.js';
export type {
  CheckoutState,
  GitCommit,
  GitContext,
  GitContextOptions,
  GitHead,
  GitOptions,
} from './types.js';
