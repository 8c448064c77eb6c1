import { library, traceRecorder } from '../../tsup.base.js';

export default [library({ 'trace-query-worker': 'src/query/worker.ts' }), traceRecorder()];
