import { parseFrame, placeInFirstLine } from './frames.js';
import { parseMention } from './mentions.js';
import type { Place } from './place.js';

export interface Located extends Place {
  /** Which of the lines names it. */
  at: number;
}

type Accept = (place: Place) => boolean;

/** What Python prints between an exception and the next. */
export const CHAINED =
  /^[\s|]*(?:The above exception was the direct cause|During handling of the above exception)/;

/** A line that begins the cause of the exception above it. */
export const CAUSE =
  /^(?:\s*(?:Caused by:|\[cause\]:?|caused by:) ?|\S+:\d+:in [`'][^']*': | +\[errors\]: \[)/;

/** The innermost accepted frame of the root cause, or else of its wrappers. Lines without `text` are skipped. */
export function innermostFrame(lines: readonly string[], accept: Accept, text = ''): Located | undefined {
  const python = lines.some((line) => parseFrame(line)?.isPython);
  return python ? inPython(lines, accept, text) : inOthers(lines, accept, text);
}

/** The first accepted `file:line` anywhere in the lines. */
export function firstMention(lines: readonly string[], accept: Accept): Place | undefined {
  const origin = lines.find((line) => /required from here$|[,╭][-─]\[/.test(line));
  for (const line of origin ? [origin, ...lines] : lines) {
    const place = parseMention(line);
    if (place && accept(place)) return place;
  }
  return undefined;
}

/** Python prints the root cause first, but the members of an exception group after the group. */
function inPython(lines: readonly string[], accept: Accept, text: string): Located | undefined {
  const member = lines.findLastIndex((line) => /^ +\+-\+-+ 1 -/.test(line));
  for (const from of member > 0 ? [member, 0] : [0]) {
    let found: Located | undefined;
    for (let at = from; at < lines.length; at++) {
      const line = lines[at] ?? '';
      if (found && (CHAINED.test(line) || /^ +\+-+ \d+ -/.test(line))) break;
      const place = line.includes(text) ? parseFrame(line) : undefined;
      if (place?.isPython && accept(place)) found = { at, ...place };
    }
    if (found) return found;
  }
  return undefined;
}

function inOthers(lines: readonly string[], accept: Accept, text: string): Located | undefined {
  let found: Located | undefined;
  let searching = true;
  let suppressed = false;
  // Above Go's `panic` stand the functions that recovered from it.
  const recovered = lines.findLastIndex((line) => /^(?:panic|runtime\.gopanic)(?:\(|$)/.test(line));
  for (let at = recovered + 1; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.startsWith('\tSuppressed: ')) suppressed = true;
    else if (line.startsWith('Caused by')) suppressed = false;
    if (suppressed) continue;
    if (CAUSE.test(line)) searching = true;
    if (!searching || !line.includes(text)) continue;
    const place = placeInFirstLine(line) ?? parseFrame(line);
    if (!place || !accept(place)) continue;
    found = { at, ...place };
    searching = false;
  }
  return found;
}
