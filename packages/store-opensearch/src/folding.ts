// The engine only lowers each letter. A local search also takes ς for σ and ı for i, and FTS5 takes é for e.
// So a line that has such letters is indexed with folded copies of itself, among its `terms`.

/** The longest text that the engine is asked for. It refuses a wildcard whose automaton grows too large. */
export const LONGEST_TERM = 100;
/** A term holds 32,766 bytes. */
const COPY_CHARS = 8000;

export interface Folding {
  /** Begins the terms that hold such a copy. */
  mark: string;
  fold: (text: string) => string;
}

export const ANY_CASE: Folding = { mark: '\u001e', fold: foldCase };
export const ANY_ACCENT: Folding = { mark: '\u001d', fold: (text) => foldCase(withoutAccents(text)) };

export function isAscii(text: string): boolean {
  return !/[\x80-\uffff]/.test(text);
}

/** None for a line that the engine's own lowering serves. */
export function foldedCopies(message: string): string[] {
  if (isAscii(message)) return [];
  // Unlike JavaScript, the engine gives a word's last Σ no form of its own, and lowers İ to i.
  const lowered = message.replaceAll('Σ', 'σ').replaceAll('İ', 'i').toLowerCase();
  return [ANY_CASE, ANY_ACCENT].flatMap(({ mark, fold }) => {
    const copy = fold(message);
    if (copy === lowered) return [];
    // The pieces overlap, so that any text that is sought lies whole in one.
    return Array.from({ length: Math.ceil(copy.length / COPY_CHARS) }, (_, at) =>
      (mark + copy.slice(at * COPY_CHARS, (at + 1) * COPY_CHARS + LONGEST_TERM)).toWellFormed(),
    );
  });
}

function foldCase(text: string): string {
  return text.replace(/\p{Changes_When_Casemapped}/gu, (letter) => {
    // The capital of ß and the small letter of İ are two characters each.
    const forms = [letter.toUpperCase().toLowerCase(), letter.toLowerCase()];
    return forms.find(({ length }) => length === letter.length) ?? letter;
  });
}

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
}
