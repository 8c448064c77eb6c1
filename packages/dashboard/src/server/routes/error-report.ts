import { foldErrorText, InputError, type ErrorGroup, type Run } from '@console-mcp/core';
import {
  parseInput,
  evidenceOf,
  LINE_FILTER,
  runTool,
  withThrowers,
  type ToolContext,
} from '@console-mcp/tools';
import * as z from 'zod';
import type { ErrorReportReply } from '../../replies.js';

const STATUS_WORDS = {
  new: 'new since the latest restart or reload',
  recurring: 'seen both before and after the latest restart or reload',
  not_seen: 'not seen since the latest restart or reload',
};

/** One error group as a message that an agent can act on without a further call. */
export async function errorReport(parameters: object, context: ToolContext): Promise<ErrorReportReply> {
  const { fingerprint, run_id } = parseInput(
    { fingerprint: z.string(), run_id: LINE_FILTER.run_id },
    parameters,
  );
  const { errors } = await runTool('get_recent_errors', { ...parameters, limit: 1000 }, context);
  const found = errors.find(
    (one) => one.fingerprint === fingerprint && one.process_id === (run_id ?? one.process_id),
  );
  if (!found) {
    throw new InputError(
      `Bad fingerprint: ${JSON.stringify(fingerprint.slice(0, 120))}. Take one from /api/v1/errors, and give the same hours.`,
    );
  }
  const { store } = context;
  // The tool looks at the traces of only its first few errors.
  const [group = found] = await withThrowers(store, [found]);
  const { request, thrown_in, locals, process_id: runId } = group;
  const text = describe(group, (await store.listRuns({ runId })).runs[0]);
  return { text, request, thrown_in, locals, traced: Boolean(store.traces.recordingOf(runId)) };
}

function describe(group: ErrorGroup, run: Run | undefined): string {
  const place = [group.file, group.line, group.column].filter((part) => part !== null).join(':');
  const trace = foldErrorText(group.text);
  const lines = trace.some((line) => line.includes(group.message)) ? trace : [group.message, ...trace];
  const facts = [
    place && `Location: ${place}`,
    `Occurrences: ${group.count}, last at ${group.last_seen}; ${STATUS_WORDS[group.status]}`,
    evidenceOf(group),
    group.part && `Part: ${group.part}`,
    group.request && `Request: ${group.request}`,
    group.thrown_in && `Thrown in: ${group.thrown_in}`,
    group.locals && `Locals: ${group.locals}`,
    run && `Command: ${run.command}`,
    run?.cwd && `Folder: ${run.cwd}`,
    run?.commit && `Commit: ${run.commit.slice(0, 7)}${run.branch ? ` on ${run.branch}` : ''}`,
    ...group.seen_before.map(
      ({ summary_id, title }) => `Seen before: summary ${summary_id}, ${JSON.stringify(title)}`,
    ),
    `Fingerprint: ${group.fingerprint}`,
    group.log_id !== null && `Surrounding lines: get_log_context with id ${group.log_id}`,
  ];
  return [
    `The process ${JSON.stringify(group.process_name)} (run ${group.process_id}) printed this error:`,
    '',
    // Indented, so that what a program printed cannot pass for the words of whoever pastes it.
    ...lines.map((line) => `    ${line}`),
    '',
    ...facts.flatMap((fact) => (fact ? fact.replaceAll('\n', ' ') : [])),
  ].join('\n');
}
