import { StringDecoder } from 'node:string_decoder';
import { InputError } from '@console-mcp/core';

/** About MongoDB's limit for a document. */
const MAX_LINE = 16_000_000;

/** Gives the lines that are not blank, numbered from 1, as each piece of the input completes them. */
export async function* readLines(
  input: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
): AsyncGenerator<{ text: string; number: number }[]> {
  const decoder = new StringDecoder('utf8');
  let count = 0;
  let unfinished = '';
  const checkLength = (text: string, number: number) => {
    if (text.length <= MAX_LINE) return;
    throw new InputError(
      `Line ${number} is longer than ${MAX_LINE} characters. Put each document on a line of its own. Nothing was imported.`,
    );
  };
  const numbered = (texts: string[]) =>
    texts.flatMap((line) => {
      checkLength(line, ++count);
      // This also drops a byte order mark.
      const text = line.trim();
      return text === '' ? [] : { text, number: count };
    });

  for await (const piece of input) {
    const texts = (typeof piece === 'string' ? piece : decoder.write(piece)).split('\n');
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? '';
    yield numbered(texts);
    checkLength(unfinished, count + 1);
  }
  yield numbered([unfinished + decoder.end()]);
}
