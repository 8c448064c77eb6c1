import type { Subject } from '../script.js';
import { cargo } from './cargo.js';
import { express } from './express.js';
import { fastapi } from './fastapi.js';
import { go } from './go.js';
import { jest } from './jest.js';
import { next } from './next.js';
import { nodeTest } from './node-test.js';
import { pytest } from './pytest.js';
import { tsc5, tsc7 } from './tsc.js';
import { vitest } from './vitest.js';

export const SUBJECTS: Subject[] = [
  vitest,
  jest,
  nodeTest,
  pytest,
  tsc5,
  tsc7,
  express,
  fastapi,
  next,
  cargo,
  go,
];
