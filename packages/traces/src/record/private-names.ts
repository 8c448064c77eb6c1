import { isSecretName } from '@console-mcp/core';

/** The last words of `userPin`, `otp_code` and `CARD-NUMBER`. */
const PERSONAL = /(?:^|[^a-z])(?:(?:pin|t?otp)(?:.?code)?|cv[vc]|ssn|iban|card.?(?:number|num|no))\d?$/i;

/** A trace holds values that the program never printed, so it hides more than a log does. */
export function isPrivateName(name: string): boolean {
  return isSecretName(name) || PERSONAL.test(name.replace(/([a-z])(?=[A-Z])/g, '$1 ').trim());
}
