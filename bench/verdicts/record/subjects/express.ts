import type { Subject } from '../script.js';
import { PORT } from '../servers/express-app.js';
import { getBug, postBug } from '../servers/express-handlers.js';
import {
  importError,
  lateCrash,
  orphan,
  slowCrash,
  slowStart,
  survivor,
  typeError,
} from '../servers/express-starts.js';
import { scenarioCases } from '../servers/scenario.js';

const common = [getBug, postBug, importError, typeError, lateCrash, survivor];

export const express: Subject = {
  name: 'express',
  versions: {
    express: `node -p "require('express/package.json').version"`,
    morgan: `node -p "require('morgan/package.json').version"`,
    nodemon: 'nodemon --version',
    tsx: 'tsx --version',
    node: 'node --version',
  },
  port: PORT,
  cases: [
    ...scenarioCases({ label: 'nodemon', command: 'nodemon src/server.js', mode: 'pty' }, [
      ...common,
      slowStart,
      slowCrash,
    ]),
    ...scenarioCases({ label: 'node --watch', command: 'node --watch src/server.js', mode: 'pipe' }, [
      ...common,
      slowStart,
      slowCrash,
      orphan,
    ]),
    ...scenarioCases({ label: 'tsx watch', command: 'tsx watch src/server.js', mode: 'pipe' }, common),
  ],
};
