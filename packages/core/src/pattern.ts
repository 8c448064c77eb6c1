/** A regular expression written over several lines, from parts. Line breaks and the indentation after them are dropped. */
export function pattern(strings: TemplateStringsArray, ...parts: (RegExp | string)[]): RegExp {
  const raw = strings.raw.map((piece) => piece.replace(/\n */g, ''));
  const sources = parts.map((part) => `(?:${typeof part === 'string' ? part : part.source})`);
  // Compilers write other characters of a raw template as \u{…}, which only a `u` expression would read.
  const source = String.raw({ raw }, ...sources).replace(/\\u\{(\w+)\}/g, (_, hex: string) =>
    String.fromCodePoint(parseInt(hex, 16)),
  );
  return new RegExp(source);
}

/** One expression that tests for any of several, much faster than trying each. */
export function anyOf(patterns: readonly RegExp[]): RegExp {
  const sources = patterns.map(({ source }) => source.replace(/^\^/, '').replace(/\(\?<\w+>/g, '(?:'));
  return new RegExp(`^(?:${sources.join('|')})`);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
