export { InputError } from './input-error.js';
export { nameOfCommand } from './command-name.js';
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
export { FAILURE_PREFILTER } from './errors/words.js';
export { emptyBatch, isHint, mapErrors, canChangeReport, renumberError } from './batch.js';
export { foldErrorText } from './errors/fold-trace.js';
export { classifyLevel, looksLikeFailure, parseLine, type ParsedLine } from './parse-line.js';
export { splitIntoChunks } from './chunker.js';
export { groupsToDrop, groupsToStore } from './error-limit.js';
export { MAX_ERROR_GROUPS } from './records.js';
export type { Entry, ErrorGroup, ErrorStatus, Run, RunStatus, SetAside } from './records.js';
export type { LinkedError, PortableSummary, RepeatOutcome, Summary } from './records.js';
export { parsePortableSummary } from './schemas/portable-summary.js';
export { redactArguments } from './redact/arguments.js';
export { KnownSecrets, spellingsOf } from './redact/known-secrets.js';
export { isSecretName } from './redact/names.js';
export { LineRedactor, redact } from './redact/redact.js';
export { ftsRequirement, parseFts, type FtsQuery } from './query/fts.js';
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
export { describeBeginning, describeEnd, isSafeMethod, isSuccess, readRepeats, REPEATS } from './repeats.js';
export type { Cause, FailedRequest, Occurrence, Repeat, RepeatOrder } from './repeats.js';
export { groupBy } from './group-by.js';
export { judgeErrors, type JudgeOptions, type Verdict } from './status/judge.js';
export { attemptsBefore, failureOf, startOf, type Attempt, type Evidence } from './status/attempts.js';
export { cameFromTests, weighEvidence } from './status/evidence.js';
export { findInSource, outcomeIn, testName, type TestSource } from './status/test-names.js';
export { isOwnRebuild } from './status/timeline.js';
export { SERVER_IS_UP } from './errors/programs/start-up.js';
export { belongTogether, isImportedOrPiped, ranTheSame, toolOf } from './status/commands.js';
export { tallyWordings } from './status/group.js';
export { currentFingerprints } from './errors/earlier.js';
export { readRequest, routeOf, type Direction, type Neighbours } from './fields/access-logs.js';
export { requestBegunBy } from './fields/request-records.js';
export { compileCondition, numberOf, parseConditions, type Condition } from './fields/conditions.js';
export { FieldReader, readFields } from './fields/fields.js';
export { detach, fromText, toNumber, type FieldValue } from './fields/values.js';
export { withoutHeader } from './patterns/header.js';
export { mergeShapes } from './patterns/merge.js';
export {
  intervalField,
  fieldOf,
  hasPattern,
  isPatternFilter,
  LineTest,
  OWN_NAMES,
  shapeOfLine,
  type CountedLine,
} from './counting/line-test.js';
export { collectShapes, resolvePatterns } from './counting/pattern-filter.js';
export { statsOf, Tally } from './counting/tally.js';
