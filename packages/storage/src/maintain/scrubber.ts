import { InputError, KnownSecrets } from '@console-mcp/core';

const REDACTED = '[REDACTED]';
/** A shorter text would be part of too many others, and nothing can be undone. */
const MIN_LENGTH = 4;

/** `spellings` are what a stored text that it changes holds. */
export function scrubberOf(text: string): { scrub: (stored: string) => string; spellings: string[] } {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const texts = lines.filter((line) => line.length >= MIN_LENGTH).sort((a, b) => b.length - a.length);
  if (texts.length === 0)
    throw new InputError(`The text to forget is too short. It needs at least ${MIN_LENGTH} characters.`);
  if (texts.some((line) => REDACTED.includes(line)))
    throw new InputError(`${REDACTED} is what a text is replaced by.`);
  const encoded = new KnownSecrets();
  for (const line of texts) encoded.addVariable('password', line);
  const spellings = texts.flatMap((line) => [JSON.stringify(line).slice(1, -1), line]);
  return {
    scrub: (stored) => spellings.reduce((rest, it) => rest.replaceAll(it, REDACTED), encoded.replace(stored)),
    spellings: [...new Set([...spellings, ...encoded.listSpellings()])],
  };
}
