const TOKEN =
  /--.*|\/\*[^]*?(?:\*\/|$)|(?:[xX]?'(?:[^']|'')*')|"(?:[^"]|"")*"|`[^`]*`|\[[^\]]*\]|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]\d+)?\w*|[\w$\x80-\uffff]+|->>?|\|\||[<>!=]=|<>|<<|>>|\S/g;

/** The words, strings and signs of SQL, without its comments. Joined by spaces, they mean what it does. */
export function tokensOf(sql: string): string[] {
  return (sql.match(TOKEN) ?? [])
    .filter((token) => !/^(?:--|\/\*)/.test(token))
    .map((token) => (/^\w+$/.test(token) ? token.toLowerCase() : token));
}

/** A name or a string without its quotes. */
export function unquoted(token: string): string {
  const quote = token[0]!;
  return '\'"`['.includes(quote) ? token.slice(1, -1).replaceAll(quote + quote, quote) : token;
}
