export { lintFiles, type LintOptions } from './lint-files.js';
export type { Failure, FileResult, LintReport } from './report.js';
export { reportErrors, type LocatedError } from './reporters/located-errors.js';
export { formatPlain } from './reporters/plain.js';
