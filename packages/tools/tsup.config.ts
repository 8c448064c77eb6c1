import { library } from '../../tsup.base.js';

export default library({ 'sql-worker': 'src/sql/worker.ts' });
