import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Options } from 'tsup';
import { app, traceRecorder } from '../../tsup.base.js';
import { compile } from './src/code-cache.js';
import { setLauncher } from './src/launcher.js';

// Every wrapped command waits for these files. Node loads one CommonJS file much sooner than ES modules.
const wrapper: Options = {
  ...app({
    'console-logger': 'src/console-logger.ts',
    main: 'src/main.ts',
    'writer-thread': 'src/writer-thread.ts',
    writer: '../../packages/capture-cli/src/writer/thread.ts',
    'sender-thread': '../../packages/capture-cli/src/sending/thread.ts',
    sources: '../../packages/capture-cli/src/sources.ts',
    'browser-thread': '../../packages/capture-cli/src/browser/thread.ts',
  }),
  format: 'cjs',
  splitting: false,
  minifySyntax: true,
  minifyWhitespace: true,
  banner: {
    js: "'use strict'; const __fileUrl = require('url').pathToFileURL(__filename).href, __now = () => process.uptime() * 1000;",
  },
  // The global `performance` takes a millisecond to load.
  define: { 'import.meta.url': '__fileUrl', 'performance.now': '__now' },
  esbuildOptions: (options) => void (options.supported = { 'dynamic-import': false }),
  async onSuccess() {
    writeCache('dist/main.js');
    writeCache('dist/writer.js');
    setLauncher('dist/console-logger.js');
  },
};

function writeCache(file: string): void {
  setFlagsFromString('--no-lazy');
  const script = compile(file);
  setFlagsFromString('--lazy');
  writeFileSync(`${file}.cache`, script.createCachedData());
}

export default [wrapper, traceRecorder()];
