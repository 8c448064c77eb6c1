import { pattern } from '../pattern.js';

// The words in which programs report failures, for the rules that judge a text by its wording.

/** How operating systems and their libraries word a failure. */
export const SYSTEM_FAILURE =
  /[Nn]o such file or directory|[Pp]ermission denied|[Cc]onnection (?:refused|reset|timed out)|[Aa]ddress already in use|[Nn]o space left|(?:Is|Not) a directory|Operation not permitted|Read-only file system|File exists|[Tt]oo many open files|no such host|i\/o timeout|deadline exceeded|\bE(?:CONN[A-Z]+|NOENT|ACCES|PERM|ADDRINUSE|NOTFOUND|TIMEDOUT|NOSPC|MFILE)\b/;

/** Words that tell what went wrong. */
const CAUSE_WORDS =
  "fatal|unhandled|uncaught|panic(?:ked)?|exception|segfault|crash(?:ed)?|cannot|can't|could not|couldn't|unable to|denied|refused|not found|no such|out of memory|timed out|expired|undefined|not defined|does not exist";
/** Words that tell that something did. */
const FAILURE_WORDS = 'errors?|[a-z]{2,40}(?:error|exception)|fail(?:ed|ure|ures|s|ing)?|abort(?:ed|ing)?';
/** Words of ordinary prose too. */
const MILD_WORDS =
  "invalid|missing|unknown|unexpected|illegal|must|required|broken|bad|wrong|incorrect|mismatch|conflicts?|exceed(?:s|ed)|killed|rejected|unsupported|expected|should|too \\w+|(?:does|did|is|are|was|were|has) ?(?:not|n't)|not (?:allowed|set|available|supported|ok)|(?<=: )not (?:an?|in)|has no|no \\w+(?: \\w+)? (?:found|available|provided|specified)";

/** A prefilter for stores: every line that may look like a failure matches this expression, in any letter case. */
export const FAILURE_PREFILTER = String.raw`\bat \S.{0,300}[:(]\d+(?::\d+)?\)?$|\\n(?: +|\\t)at \S|File "[^"]+", line \d|Traceback \(most|:\d+:in |${CAUSE_WORDS}|error|fail|abort`;

const BY_WEIGHT = [CAUSE_WORDS, FAILURE_WORDS, MILD_WORDS].map(
  (words) => new RegExp(`(?<![\\w/.=-])(?:${words})(?![\\w/-]|\\.\\w)`, 'i'),
);
const NO_FAILURE =
  /^[\w ]+: +[\d.]+$|(?:\b0|\bno|\bwithout|\bzero) (?:\w+ )?(?:err|fail|invalid|missing|exception)|(?:errors?|fail\w*)"?[:=]? +(?:[\d.]+\b|none|nil|null|false)|(?:err|fail)\w*"?[:=] ?(?:0|nil|null|false|undefined|\[\]|"")|^\W*(?:✓|✔|√|ok\b|PASS)|\.\.\. ?(?:ok|yes|no)$|error (?:handl|report|rate|page|code)/i;

/** The program expected the failure, or carries on without harm. */
export const HANDLED =
  /\b(?:retry(?:ing)?|fall(?:ing|s)? ?back|using (?:the )?defaults?|skipp(?:ing|ed)|ignor(?:ing|ed)|optional|as expected|continuing|non-?fatal|will (?:try|create|use|reconnect)|retried|reconnecting|(?<=[.;!-] )creating|attempt \d)\b|, (?!exiting|aborting|giving|quitting|stopping|shutting|terminating|missing|expecting|nothing|something)[a-z]{2,20}ing\b|^Expected |\.\.\. ?(?:ok|yes|no|done)$/i;

/** `HANDLED`, with more words that show a logged stack trace to be harmless. */
export const HANDLED_TRACE = new RegExp(
  String.raw`${HANDLED.source}|\b(?:(?<!not )expected|recovered|harmless|using)\b|\bhandled(?::|$| (?:error|exception))|deprecat|retry|console\.warn`,
  'i',
);

const WORK =
  /[Bb]uild|[Cc]ompil[a-z]+|[Tt]asks?|[Tt]argets?|[Cc]ommands?|[Ss]cripts?|[Tt]ests?|[Cc]hecks?|[Ll]int[a-z]*|[Vv]alidation|[Gg]eneration|[Mm]igrations?|[Ss]teps?|[Hh]ooks?|[Rr]un|[Pp]rocess|[Ee]xecution|[Oo]peration|[Ss]tart-?up|BUILD|TESTS?/;

const GIVES_UP = /(?:[Ff]ailed|FAILED|[Aa]bort(?:ed|ing)|[Ee]xiting)(?: (?:in|after) [\d.]+ ?m?s)?\W*$/;

/** It says that the work has failed, or how often, and not why: `2 problems found`, `the step "lint" failed`. */
export const FAILURE_SUMMARY = pattern`
  (?:^|[\s(:])(?![45]\d\d )(?:[1-9]\d*|one|two|three|four) (?:[a-z]+ ){0,2}(?:errors?|problems?|issues?|violations?|failures?|failed|offenses?)(?:\(s\))?(?:[.,;:)!]?$|[.,)] | (?:and|in|found|detected|occurred|w(?:as|ere)|during|while|\())
  |(?:[Ee]xit(?:ed|ing)?|[Ff]ailed|finished|returned)(?: with)?(?: an?| non-?zero| exit| error)* (?:status|code)(?: code)?[:=]? ?\W?[1-9]\d{0,2}\W*$(?<![45]\d\d\W*)
  |\b${WORK}(?: \S+){0,2}? (?:has |have )?(?:failed|FAILED|aborted|errored)(?: (?:in|after) [\d.]+ ?\w+| with errors)?\W*$
  |\b(?:errors?|messages?|output|logs?) (?:\w+ )?above\b|\b(?:[Ss]ee|previous|the) (?:above|previous errors?)\b
  |^\W*(?:\w+: )?${GIVES_UP}`;

/** A `FAILURE_SUMMARY`, or a line such as `Deploy failed.`, which gives no cause either but may be a real error. */
export const VAGUE_FAILURE = pattern`${FAILURE_SUMMARY}|^\W*(?:\w+ ){1,2}${GIVES_UP}`;

/** 3 if a text says what went wrong (`refused`), 2 that something did (`failed`), 1 if it may (`invalid`), else 0. */
export function weightOf(said: string): number {
  const text = said.slice(0, 500);
  const at = BY_WEIGHT.findIndex((words) => words.test(text));
  return at < 0 || NO_FAILURE.test(text) ? 0 : 3 - at;
}
