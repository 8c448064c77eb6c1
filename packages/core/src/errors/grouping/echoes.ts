import { pattern } from '../../pattern.js';
import type { ErrorEvent } from '../../types.js';
import { baseName } from '../describing/paths.js';
import type { Block } from '../folding/block.js';
import { weightOf } from './complaints.js';
import { WAIT_MS } from './failed-requests.js';

/** An error, with what its block showed. */
export interface Told extends ErrorEvent {
  hasFrames?: boolean;
  /** A program can carry on from it. */
  survivable?: boolean;
}

const HEADING =
  /^(?:Error (?:while )?(?:compil|pars|build|load|process|check|validat)ing|Failed to (?:compile|parse|build|load))\b[^:\n]*:?(?:\n|$)/;
const OPEN_HEADING = /^(?:Error (?:while )?[a-z]+ing|Failed to [a-z]+)\b[^:\n]*: *\n/;
export const HEADING_LINES = 15;
const FEW_WORDS = 5;
const CLASS = /^(?:From |Uncaught )?[\w.:]+(?: \[\w+\])?: | \([A-Z][\w:]+\)$/g;

const WORK =
  /[Bb]uild|[Cc]ompil[a-z]+|[Tt]asks?|[Tt]argets?|[Cc]ommands?|[Ss]cripts?|[Tt]ests?|[Cc]hecks?|[Ll]int[a-z]*|[Vv]alidation|[Gg]eneration|[Mm]igrations?|[Ss]teps?|[Hh]ooks?|[Rr]un|[Pp]rocess|[Ee]xecution|[Oo]peration|[Ss]tart-?up|BUILD|TESTS?/;
const SIGN_OFF = pattern`
  (?:^|[\s(:])(?![45]\d\d )(?:[1-9]\d*|one|two|three|four) (?:[a-z]+ ){0,2}(?:errors?|problems?|issues?|violations?|failures?)(?:\(s\))?(?:[.,;:)!]?$|[.,)] | (?:and|in|found|detected|occurred|w(?:as|ere)|during|while|\())
  |(?:[Ee]xit(?:ed|ing)?|[Ff]ailed|finished|returned)(?: with)?(?: an?| non-?zero| exit| error)* (?:status|code)(?: code)?[:=]? ?\W?[1-9]\d{0,2}\W*$(?<![45]\d\d\W*)
  |\b${WORK}(?: \S+){0,2}? (?:has |have )?(?:failed|FAILED|aborted|errored)(?: (?:in|after) [\d.]+ ?\w+| with errors)?\W*$
  |\b(?:errors?|messages?|output|logs?) (?:\w+ )?above\b|\b(?:[Ss]ee|previous|the) (?:above|previous errors?)\b
  |^\w+ failed (?:in|after) [\d.]+ ?m?s\W*$|^\W*(?:[Aa]bort(?:ed|ing)|[Ee]xiting|[Ff]ailed|FAILED)\W*$`;
const WORK_FAILED = pattern`\b${WORK}(?: \S+){0,2}? failed|^${WORK} .* failed|(?:[Ff]ailed|[Uu]nable) to (?:(?:run )?${WORK}|parse )`;

/** Whether an error says only that the work has failed, or how often, and so adds nothing to another. */
export function isSignOff({ file, message, text }: ErrorEvent): boolean {
  return file === null && SIGN_OFF.test(message) && text.split('\n', 4).length < 4;
}

/** Whether a line with no place, after the finding of a compiler or a test, is about that. */
export function sumsUp(
  { file, message, text, lineIndex, kind }: ErrorEvent,
  finding: Told | undefined,
): boolean {
  if (!finding?.file || file !== null || text.split('\n', 3).length > 2 || lineIndex! < finding.lineIndex!)
    return false;
  if (message.includes(baseName(finding.file)) || WORK_FAILED.test(text)) return true;
  // A build tool logs its last few words at the level of its outcome.
  const words = message.match(/[A-Za-z]{3,}/g)?.length ?? 0;
  return (
    finding.kind === 'build' &&
    kind === 'runtime' &&
    words <= FEW_WORDS &&
    weightOf(message.replace(CLASS, '')) < 2
  );
}

/** Whether an error is only the heading of the one that follows, as `Error parsing grammar` is. */
export function announces(
  error: Told | undefined,
  { index, above, start, hasFrames }: Block,
  isPlaced: boolean,
): boolean {
  if (!error || error.file !== null || error.hasFrames) return false;
  const isHeading =
    (isPlaced && HEADING.test(error.text)) ||
    (isPlaced && !hasFrames && above === error.lineIndex && WORK_FAILED.test(error.message)) ||
    (above === error.lineIndex && error.text.endsWith(':') && start.text !== error.text) ||
    (OPEN_HEADING.test(error.text) && !OPEN_HEADING.test(`${start.text}\n`));
  return (
    isHeading &&
    // Other parts may be printing in between.
    index - (error.lineIndex ?? 0) <= HEADING_LINES * (start.part === undefined ? 1 : 4) &&
    Math.abs(start.line.time - error.time) < WAIT_MS / 2
  );
}

/** Whether an error with no place of its own only quotes the one beside it, which has more to show. */
export function retells(echo: Told, error: Told): boolean {
  if (Math.abs(echo.time - error.time) >= WAIT_MS) return false;
  const isAtSamePlace =
    echo.file === error.file && echo.line === error.line && echo.hasFrames && error.hasFrames;
  if (echo.file !== null && (!isAtSamePlace || echo.fingerprint === error.fingerprint)) return false;
  const isSameKind = Boolean(echo.hasFrames) === Boolean(error.hasFrames);
  if (error.file === null) {
    if (!error.text.includes('\n') || (isSameKind ? echo.message === error.message : echo.hasFrames))
      return false;
    if (isSameKind && echo.fingerprint === error.fingerprint) return false;
  }
  const [said, echoed] = [error, echo].map(({ message }) => message.replace(CLASS, '')) as [string, string];
  if (said === echoed && echo.file !== error.file) return true;
  return (said.length > 10 && echoed.includes(said)) || (echoed.length > 15 && said.includes(echoed));
}
