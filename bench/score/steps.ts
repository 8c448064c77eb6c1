import { readFileSync } from 'node:fs';
import { OutputRecorder } from '@console-mcp/core';
import { callTool } from '@console-mcp/tools';
import { tagOf } from '../../packages/core/src/errors/tag.js';
import { CWD, withStore, type Recording } from './replay.js';

/** Prints what each step of the engine makes of a log: the tags, the facts, and the reply with all that is set aside. */
export async function showSteps(path: string, code: number): Promise<void> {
  const log = readFileSync(path, 'utf8');
  const recorder = new OutputRecorder({ cwd: CWD });
  recorder.write('stdout', Buffer.from(log), 0);
  const { lines, errors, hints } = recorder.finish({ code, signal: null, stopped: false }, 0);

  console.log('# Tags: line, level, and what the line is by itself');
  lines.forEach(({ level, text }, at) => {
    const { format, loose, frame, looks, labels, weight } = tagOf(text);
    const marks = [
      labels.length > 0 && `labels ${labels.map(({ name }) => name).join(', ')}`,
      format && `begins "${format.name}"`,
      loose && `may begin "${loose.name}"`,
      frame && 'frame',
      looks,
      weight > 0 && `complains (${weight})`,
    ].filter(Boolean);
    console.log(`${at + 1} ${level} [${marks.join('; ')}] ${text.slice(0, 160)}`);
  });

  console.log('\n# Facts: lines, role, format, place and headline');
  for (const { traits, file, line, message } of [...errors, ...hints]) {
    const { from = 0, to = 0, role = 'error', format } = traits ?? {};
    console.log(`${from + 1}-${to + 1} ${role} "${format}" ${file ?? '-'}:${line ?? '-'} ${message}`);
  }

  const writes: Recording['writes'] = [['stdout', log]];
  const recording: Recording = {
    name: path,
    mode: 'pipe',
    exit_code: code,
    writes,
    errors: [],
    max_groups: 0,
  };
  await withStore(recording, async (store) => {
    for (const [title, input] of [
      ['Reply', {}],
      ['With what is set aside', { set_aside: true }],
    ] as const)
      console.log(
        `\n# ${title}\n${(await callTool('get_recent_errors', input, { store, cwd: '/', env: {} })).text}`,
      );
  });
}
