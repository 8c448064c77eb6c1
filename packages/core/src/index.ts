export { InputError } from './input-error.js';
export { BROWSER, LEVELS } from './types.js';
export type {
  CheckoutState,
  ErrorEvent,
  ErrorKind,
  Exit,
  FilePosition,
  Level,
  Line,
  OutputBatch,
  Part,
  ProjectFiles,
  Reached,
  Rebuild,
  Source,
  TraceDocument,
  Traits,
  Wording,
} from './types.js';
export { ErrorDetector, type DetectorOptions, type ErrorFindings } from './errors/detector.js';
export { FINGERPRINT_VERSION, fingerprintError } from './errors/fingerprint.js';
export { FAILURE_HINT } from './errors/words.js';
export { emptyBatch, isHint, mapErrors, mayBeNews, renumberError } from './batch.js';
export { foldErrorText } from './errors/fold-trace.js';
export { classifyLevel, looksLikeFailure, parseLine, type ParsedLine } from './parse-line.js';
export { splitIntoChunks } from './chunker.js';
export { MAX_ERROR_GROUPS } from './records.js';
export type { Entry, ErrorGroup, ErrorStatus, Run, RunStatus, SetAside } from './records.js';
export type { LinkedError, PortableSummary, Summary } from './records.js';
export { parsePortableSummary } from './schemas/portable-summary.js';
export { redactArguments } from './redact/arguments.js';
export { KnownSecrets, spellingsOf } from './redact/known-secrets.js';
export { isSecretName } from './redact/names.js';
export { LineRedactor, redact } from './redact/redact.js';
export type { Requirement } from './query/requirement.js';
export {
  finderOfQuery,
  parseSearchQuery,
  textsOfQuery,
  type SearchMode,
  type SearchQuery,
} from './query/search-query.js';
export { LineAssembler } from './lines/assembler.js';
export { parseLineTime, type DateOrder } from './lines/line-time.js';
export { LogClock } from './lines/log-clock.js';
export { LogFileDecoder } from './lines/log-file-decoder.js';
export type { AssembledLine, TerminalSize } from './lines/screen.js';
export { OutputRecorder, type RecorderOptions } from './recorder.js';
export { checkTraceDocument } from './schemas/trace-document.js';
export type * from './log-store.js';
export { buildStarts, summariseRebuilds } from './status/rebuilds.js';
export { groupBy } from './group-by.js';
export { judgeErrors, type JudgeOptions, type Verdict } from './status/judge.js';
export { attemptsBefore, failureOf, startOf, type Attempt, type Evidence } from './status/attempts.js';
export { isOfTests, weigh } from './status/evidence.js';
export { findInSource, outcomeIn, testName, type TestSource } from './status/test-names.js';
export { isOwnRebuild } from './status/timeline.js';
export { UP } from './errors/programs/start-up.js';
export { isRead } from './status/reruns.js';
export { tallyWordings } from './status/group.js';
export { fingerprintsToday } from './errors/earlier.js';
export { readRequest } from './fields/access-logs.js';
export { numberOf, parseConditions, type Condition } from './fields/conditions.js';
export { readFields } from './fields/fields.js';
export { fromText, toNumber, type FieldValue } from './fields/values.js';
export { withoutHeader } from './patterns/header.js';
export { fitsPattern } from './patterns/fit.js';
export { mergeShapes } from './patterns/merge.js';
export {
  everyStep,
  fieldOf,
  LineTest,
  OWN_NAMES,
  shapeOfLine,
  type CountedLine,
} from './counting/line-test.js';
export { statsOf, Tally } from './counting/tally.js';
