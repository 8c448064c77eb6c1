/** An event's text for a reply: library frames and noise folded. */
export function foldTrace(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '' && !/node_modules|\bnode:/.test(line));
}
