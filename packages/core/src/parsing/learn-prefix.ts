import { LOG_RECORD } from '../errors/formats/logs.js';
import { EVIDENT, labelIn, shapesOf, type Shape } from './prefix-shapes.js';
import { readText } from './reading.js';

export const MAX_LAYERS = 6;

/** Lines that a program prints at its own margin, and that no logger puts after a tag. */
export const OWN_LINE =
  /^(?:\s+(?:at \S.*(?:\D:\d+:\d+\)?|\(\w+\.\w+:\d+\)|:line \d+)|File ".*", line \d|from \S+:\d+:in |\S+\.go:\d+(?: \+0x|$))|\s*> \S+@\S* \S)/;

/**
 * The first layer of a prefix that `text` shares with the lines around it. What gives a prefix away is the text behind
 * it: something that is only ever printed at the start of a line. `isAtStart` of a program's output, a marked label on every line is
 * enough.
 */
export function learnPrefix(
  text: string,
  around: readonly string[],
  isAtStart: boolean,
  depth = 0,
): Shape | undefined {
  if (depth >= MAX_LAYERS || around.length === 0) return undefined;
  for (const shape of shapesOf(text, around)) {
    const own = shape.pattern.exec(text);
    if (!own) continue;
    const matches = around.map((line) => shape.pattern.exec(line)).filter((match) => match !== null);
    if (matches.length === 0) continue;
    const fit = {
      share: matches.length / around.length,
      sameLabel: matches.filter((match) => labelIn(match) === labelIn(own)).length,
    };
    const rest = withoutEvident(text.slice(own[0].length));
    const rests = matches.map((match) => withoutEvident(match.input.slice(match[0].length)));
    if (isAtStart && fit.share === 1 && fit.sameLabel > 0 && needsNoSign(shape, text)) return shape;
    // Words alone would pass for one layer after another.
    const isOuter = () =>
      shape.kind !== 'bare' &&
      learnPrefix(dedented(rest), rests.map(dedented), isAtStart && fit.share === 1, depth + 1);
    const strength = isLoggers(shape, text, rest)
      ? undefined
      : (strengthOf(rest, shape, /\s$/.test(own[0])) ?? (isOuter() ? 'strong' : undefined));
    if (strength && isEnough(strength, shape, labelIn(own) ?? '', fit)) return shape;
  }
  return undefined;
}

function needsNoSign({ kind }: Shape, text: string): boolean {
  const { format, declared } = readText(text);
  return kind === 'time' ? !declared : kind === 'marked' && format?.role !== 'aside';
}

/** A logger's time or name before its level, or a program's before its complaint. */
function isLoggers({ kind }: Shape, text: string, rest: string): boolean {
  if (kind === 'marked' || OWN_LINE.test(rest)) return false;
  const { declared, format } = readText(text);
  if (kind === 'time') {
    const own = readText(rest);
    return (
      declared !== undefined &&
      (own.format ?? LOG_RECORD) === LOG_RECORD &&
      !own.stamped &&
      !/^(?:\{(?![\w.]+:\d)|\w+=)/.test(rest)
    );
  }
  return (
    declared !== undefined || (format !== undefined && format.kind !== 'log' && format.role !== 'suspect')
  );
}

/** A runner may put two spaces after its label. */
function dedented(text: string): string {
  return text.replace(/^ (?! )/, '');
}

export function withoutEvident(text: string): string {
  let rest = text;
  for (let layer = 0; layer < MAX_LAYERS && EVIDENT.test(rest); layer++) rest = rest.replace(EVIDENT, '');
  return rest;
}

/** How surely a text is the start of a line. */
function strengthOf(rest: string, { kind }: Shape, spaced: boolean): 'strong' | 'weak' | undefined {
  if (OWN_LINE.test(rest)) return 'strong';
  if (kind === 'time' && spaced && /^(?:\s|$)/.test(rest)) return 'strong';
  const asItIs = readText(rest);
  const { format, fields, declared, stamped } = asItIs.format ? asItIs : readText(rest.trimStart());
  if (format?.role === 'suspect' || (format?.needs && kind !== 'marked')) return undefined;
  if (fields?.line !== undefined || rest.endsWith('Traceback (most recent call last):'))
    return format && 'strong';
  if (declared && (stamped || /^ *(?:\{|\w+=)/.test(rest))) return 'strong';
  if (kind === 'bare') return undefined;
  if (kind === 'marked') return (format ?? declared) && 'weak';
  // `gcc: error: …` and `cp: cannot stat …` name the program that complains.
  if (/^(?:fatal )?(?:error|warning|note):/.test(rest)) return undefined;
  return declared || (format && format.kind !== 'log') ? 'weak' : undefined;
}

function isEnough(
  strength: 'strong' | 'weak',
  { kind }: Shape,
  label: string,
  { share, sameLabel }: { share: number; sameLabel: number },
): boolean {
  const all = share === 1;
  if (strength === 'strong') return sameLabel > 0 || all;
  if (kind === 'plain') return all && sameLabel > 0 && /^[a-z@]/.test(label);
  return all || (kind === 'marked' && sameLabel > 1 && share > 0.4);
}
