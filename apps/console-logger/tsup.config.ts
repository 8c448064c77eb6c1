import type { Options } from 'tsup';
import { quickApp, traceRecorder } from '../../tsup.base.js';
import { writeCache } from './src/code-cache.js';
import { setLauncher } from './src/launcher.js';

// Every wrapped command waits for these files.
const wrapper: Options = {
  ...quickApp({
    'console-logger': 'src/console-logger.ts',
    main: 'src/main.ts',
    'writer-thread': 'src/writer-thread.ts',
    writer: '../../packages/capture-cli/src/writer/thread.ts',
    'sender-thread': '../../packages/capture-cli/src/sending/thread.ts',
    inspector: '../../packages/capture-cli/src/inspect/inspector.ts',
    sources: '../../packages/capture-cli/src/sources.ts',
    'browser-thread': '../../packages/capture-cli/src/browser/thread.ts',
  }),
  async onSuccess() {
    writeCache('dist/main.js');
    writeCache('dist/writer.js');
    setLauncher('dist/console-logger.js');
  },
};

export default [wrapper, traceRecorder()];
