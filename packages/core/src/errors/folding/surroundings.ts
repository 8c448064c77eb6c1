import type { RunLine } from '../../parsing/line-parser.js';
import { parseMention } from '../describing/mentions.js';
import { indentOf, type Block } from './block.js';
import type { History } from './history.js';

const ONLY_A_PLACE =
  /^\s*(?:--> |[Ii]n |[Aa]t |File:? )?"?[^\s:]+\.[A-Za-z]\w*(?:[:(]\d[\d:,.)-]*|",? line \d.{0,40}):?$/;
/** A line of quoted source, or the marks under one. */
const EXCERPT = /^\s*>?\s*\d*\s*[|│]|^[\s.-]*[\^~]+[\s^~]*$/;
const LINES_ABOVE = 8;
const LINES_BELOW = 3;

/** The lines above a message that give its place: right above it, or above the source that it quotes. */
export function placeAbove(history: History<RunLine>, start: RunLine): RunLine[] {
  const free = history.trailing(
    (row) => !row.taken && !row.reading.stamped && !row.reading.declared && row.text.length < 500,
    LINES_ABOVE,
  );
  const last = free.at(-1);
  if (last && ONLY_A_PLACE.test(last.text)) return [last];
  const quote = free.findLast((row) => indentOf(row.text) >= 0);
  // At the end of a file, Node.js has only blank lines to quote.
  if (quote && ONLY_A_PLACE.test(quote.text) && start.text.startsWith('SyntaxError'))
    return free.slice(free.indexOf(quote));
  if (!quote || !EXCERPT.test(quote.text) || parseMention(start.text)) return [];
  const at = free.findLastIndex((row) => parseMention(row.text));
  return at < 0 ? [] : free.slice(at);
}

/** Lets a message with no place keep the lines right below it, as far as one that gives it. */
export function adoptPlaceBelow(block: Block): void {
  if (block.hasFrames || block.role || block.fields.line !== undefined || block.held.length === 0) return;
  const below = block.held.filter((row) => indentOf(row.text) >= 0).slice(0, LINES_BELOW);
  const placed = below.find((row) => parseMention(row.text));
  if (!placed || block.start.reading.stamped || block.excerpt.lines().some(parseMention)) return;
  block.held = block.held.slice(0, block.held.indexOf(placed) + 1);
  block.adoptHeld();
}
