import { expect, it } from 'vitest';
import { describeCommand } from './describe-command.js';

it('stores no token from the address that the browser is given', () => {
  const browser = 'http://localhost:3000/reset-password/q8Zr2LmX0vTb7KcW4nYs1HdF';
  expect(describeCommand({ options: { name: 'web', command: [], browser }, shellLine: null })).toBe(
    "console-logger '--browser=http://localhost:3000/reset-password/…' web",
  );
});
