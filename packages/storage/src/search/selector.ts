/** Gives the indexes of the matching lines in a text. */
export type Selector = (text: string) => number[];

export function linesWhere(text: string, passes: (line: string) => boolean): number[] {
  const indexes: number[] = [];
  text.split('\n').forEach((line, index) => {
    if (passes(line)) indexes.push(index);
  });
  return indexes;
}

/** The same, but it asks only about the lines in which a match of the global `finder` begins. */
export function linesHit(text: string, finder: RegExp, passes: (line: string) => boolean): number[] {
  const indexes: number[] = [];
  for (let start = 0, index = 0; start <= text.length; index++) {
    finder.lastIndex = start;
    const hit = finder.exec(text)?.index;
    if (hit === undefined) break;
    let end = text.indexOf('\n', start);
    for (; end >= 0 && end < hit; end = text.indexOf('\n', start), index++) start = end + 1;
    if (end < 0) end = text.length;
    if (passes(text.slice(start, end))) indexes.push(index);
    start = end + 1;
  }
  return indexes;
}
