/** Gives the indexes of the matching lines in a text. */
export type Selector = (text: string) => number[];

export function linesWhere(text: string, passes: (line: string) => boolean): number[] {
  const indexes: number[] = [];
  text.split('\n').forEach((line, index) => {
    if (passes(line)) indexes.push(index);
  });
  return indexes;
}
