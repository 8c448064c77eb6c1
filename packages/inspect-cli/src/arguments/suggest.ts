/** A sentence that names the known word which is one slip away, or that begins with this one. Else nothing. */
export function suggest(word: string, known: readonly string[]): string {
  const match =
    known.find((candidate) => isOneSlipApart(word.toLowerCase(), candidate)) ??
    known.find((candidate) => /\w\w/.test(word) && candidate.startsWith(word));
  return match === undefined ? '' : `Did you mean ${match}? `;
}

/** A letter added, left out or mistyped, or two swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = x.slice(1, 2) + x.slice(0, 1) + x.slice(2);
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || swapped === y;
}
