import { expect, it } from 'vitest';
import { forPeople } from './wording.js';

it.each([
  [
    'Bad run_id: 9999. There is no such run. The latest are 2, 1.',
    'There is no such run. The latest are 2, 1.',
  ],
  ['repeat GET /cart; call reproduce {error: "3f2a"}', 'repeat GET /cart'],
  [
    '"api" has 2 live runs. Nothing was restarted: give one as run_id (in a shell, --run).',
    '"api" has 2 live runs. Nothing was restarted.',
  ],
  ['No part named "web". These runs have no parts, so leave it out.', 'No part named "web".'],
  ['No process named "apy". Known: api, web.', 'No process named "apy". Known: api, web.'],
])('rewords %s', (message, expected) => expect(forPeople(message)).toBe(expected));
