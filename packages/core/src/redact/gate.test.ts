import { expect, it } from 'vitest';
import { Gate } from './gate.js';
import { RULES } from './redact.js';

it('finds every trigger wherever it stands in a line', () => {
  const gate = new Gate(RULES);
  const missed = RULES.flatMap((rule) =>
    rule.triggers
      .flatMap((trigger) =>
        ['', 'x', 'é', '-- ', 'Zz9_', '12345'].flatMap((before) =>
          ['', ' rest'].map((after) => `${rule.alsoNeeds ?? ''}${before}${trigger}${after}`),
        ),
      )
      .filter((line) => !gate.rulesFor(line)?.includes(rule)),
  );
  expect(missed).toEqual([]);
});
