import { expect, it } from 'vitest';
import { redactJson } from './journal/redact-json.js';
import { Secrets } from './journal/secrets.js';

const shown = (name) => redactJson({ [name]: 4821 }, new Secrets(true, () => {}));

it.each([
  'password',
  'pin',
  'userPin',
  'PIN_CODE',
  'otp',
  'totpCode',
  'cvv2',
  'card-number',
  'cardNo',
  'ssn',
])('hides the value of %s', (name) => expect(JSON.parse(shown(name))).toEqual({ [name]: '[REDACTED]' }));

it.each(['spin', 'pinned', 'pinCount', 'card', 'discardNumber', 'otpLength', 'className'])(
  'shows the value of %s',
  (name) => expect(JSON.parse(shown(name))).toEqual({ [name]: 4821 }),
);
