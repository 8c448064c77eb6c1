import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openStore } from '@console-mcp/storage';
import { exportTraces } from '@console-mcp/traces';
import { sandbox } from '../support/apps.js';

export const NODE = process.execPath;
export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** A sandbox that can run a program bare or traced, and read what was recorded. */
export function tracing(variables = {}) {
  const box = sandbox(variables);

  /** Each document's `rawTrace`, with the document and its parent's `rawTrace` beside the fields. */
  function traces() {
    if (!existsSync(join(box.logDir, 'console_logs.db'))) return [];
    const store = openStore({ dir: box.logDir, readOnly: true });
    const documents = [...exportTraces(store.traces)].sort((a, b) => (a.rawId < b.rawId ? -1 : 1));
    store.close();
    const byId = new Map(documents.map((document) => [document.rawId, document.rawTrace]));
    return documents.map((document) => ({
      ...document.rawTrace,
      document,
      parent: byId.get(document.parentId),
    }));
  }

  return {
    ...box,
    traces,
    calls: (name) =>
      traces().filter((it) => it.action === 'functionCall' && (!name || it.functionName === name)),
    bare(...args) {
      const { status, signal, stdout, stderr } = spawnSync(NODE, args, {
        cwd: box.cwd,
        env: box.env,
        encoding: 'utf8',
      });
      return { code: status, signal, stdout, stderr };
    },
    /** Writes a program and runs it to its end. */
    trace(name, source, ...flags) {
      box.write(name, source);
      return box.log([...(flags.length > 0 ? flags : ['--trace']), 'app', NODE, name]);
    },
  };
}
