#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { serveStdio, type Toolset } from '@console-mcp/mcp-server';
import { openStore, storeOptionsFromEnv } from '@console-mcp/storage';

const { values } = parseArgs({
  options: {
    mcp: { type: 'boolean' },
    'read-only': { type: 'boolean' },
    toolsets: { type: 'string' },
    workspace: { type: 'string' },
  },
});
const { env, stdin, stdout } = process;
const store = openStore({ ...storeOptionsFromEnv(env), readOnly: values['read-only'] });
const toolsets = values.toolsets?.split(',') as Toolset[] | undefined;
await serveStdio({ store, env, cwd: process.cwd(), workspace: values.workspace, toolsets }, stdin, stdout);
store.close();
