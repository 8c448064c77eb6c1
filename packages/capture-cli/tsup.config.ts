import { library } from '../../tsup.base.js';

export default library({
  'writer-thread': 'src/writer/thread.ts',
  'sender-thread': 'src/sending/thread.ts',
  inspector: 'src/inspect/inspector.ts',
  sources: 'src/sources.ts',
  'browser-thread': 'src/browser/thread.ts',
});
