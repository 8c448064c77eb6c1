/** A fault in what the caller asked for. Its message names the value and what is accepted. */
export class InputError extends Error {
  override name = 'InputError';
}
