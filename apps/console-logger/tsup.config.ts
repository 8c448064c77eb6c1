import type { Options } from 'tsup';
import { app, traceRecorder } from '../../tsup.base.js';
import { writeCache } from './src/code-cache.js';
import { setLauncher } from './src/launcher.js';

// Every wrapped command waits for these files. Node loads one CommonJS file much sooner than ES modules.
const wrapper: Options = {
  ...app({
    'console-logger': 'src/console-logger.ts',
    'writer-thread': 'src/writer-thread.ts',
    writer: '../../packages/capture-cli/src/writer/thread.ts',
    'sender-thread': '../../packages/capture-cli/src/sending/thread.ts',
    sources: '../../packages/capture-cli/src/sources.ts',
    'browser-thread': '../../packages/capture-cli/src/browser/thread.ts',
    usage: '../../packages/capture-cli/src/arguments/usage.ts',
  }),
  format: 'cjs',
  splitting: false,
  minifySyntax: true,
  minifyWhitespace: true,
  banner: { js: "'use strict'; const __fileUrl = require('node:url').pathToFileURL(__filename).href;" },
  define: { 'import.meta.url': '__fileUrl' },
  async onSuccess() {
    writeCache('dist/writer.js');
    setLauncher('dist/console-logger.js');
  },
};

export default [wrapper, traceRecorder()];
