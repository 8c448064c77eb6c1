import type { ErrorGroup } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ErrorReportReply } from '../../replies.js';
import { useLive } from '../data/use-live.js';
import { forPeople } from '../data/wording.js';
import { CopyButton } from '../parts/controls.js';
import { Link } from '../parts/link.js';
import { compact, plural } from '../parts/amounts.js';
import { moment } from '../parts/times.js';
import { CallTree } from './call-tree.js';
import { RepeatButton } from './repeat-button.js';

export const STATUSES = {
  new: { word: 'new', meaning: 'Seen only since the latest restart or reload' },
  recurring: { word: 'recurring', meaning: 'Seen both before and after the latest restart or reload' },
  not_seen: { word: 'not seen', meaning: 'Not seen since the latest restart or reload' },
};

interface Props {
  group: ErrorGroup;
  /** Where another process has its name. */
  folder: string | undefined;
  hours: string;
  open: boolean;
  onToggle(): void;
}

export function ErrorItem({ group, folder, hours, open, onToggle }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => void (open && element.current?.scrollIntoView({ block: 'nearest' })), [open]);
  const { word, meaning } = STATUSES[group.status];
  return (
    <article ref={element} class={`error-group ${group.status}`}>
      <button class="error-head" aria-expanded={open} onClick={onToggle}>
        <span class={`badge ${group.status}`} title={meaning}>
          {word}
        </span>
        <span class="headline mono">{group.message}</span>
        <span class="times" title={plural(group.count, 'occurrence')}>
          ×{compact(group.count)}
        </span>
        <span class="facts">
          <span class="strong">{group.process_name}</span>
          {folder && <span>in {folder}</span>}
          {group.part && <span>part {group.part}</span>}
          {group.file && <span class="mono">{locationOf(group)}</span>}
          <span>last {moment(group.last_seen)}</span>
          {group.status === 'not_seen' && <span>{group.checked ? 'checked' : 'not checked'}</span>}
          {group.weak && <span title="No error was recognised there">a guess</span>}
          {group.in_passing_run && <span>in the last passing run too</span>}
          {group.files && <span title={group.files.join(', ')}>{plural(group.files.length, 'file')}</span>}
          {group.seen_before.length > 0 && <span class="tag">seen before</span>}
        </span>
      </button>
      {open && <ErrorBody group={group} hours={hours} />}
    </article>
  );
}

function ErrorBody({ group, hours }: Pick<Props, 'group' | 'hours'>): VNode {
  const { fingerprint, process_name: process, process_id: run, project } = group;
  // Fetched ahead, since a browser may refuse to copy what arrives after the click.
  const query = { fingerprint, process, run_id: run, part: group.part ?? undefined, hours };
  const report = useLive<ErrorReportReply>('error_report', query, { leastPauseMs: 3000 }).data;
  return (
    <div class="error-body">
      {group.note && <p class="muted">{forPeople(group.note)}</p>}
      {group.messages?.map(({ message, count }) => (
        <p class="mono">{`×${count} ${message}`}</p>
      ))}
      <pre class="trace" tabIndex={0}>
        {group.text.split('\n').map((line) => (
          <span class={namesLocation(line, group) ? 'own' : undefined}>{`${line}\n`}</span>
        ))}
      </pre>
      {report && <TracedFacts {...report} />}
      {report?.traced && <CallTree group={group} />}
      {group.server_error && (
        <p class="seen-before">
          Server error then, in {group.server_error.process_name}: {group.server_error.message}
        </p>
      )}
      {group.seen_before.map(({ summary_id, title, commit }) => (
        <p class="seen-before">
          Seen before: <Link to={{ view: 'timeline', summary: summary_id }}>{title}</Link>{' '}
          <span class="mono muted">{commit?.slice(0, 7)}</span>
        </p>
      ))}
      <footer>
        <CopyButton text={report?.text} label="Copy for an agent" primary />
        <Link class="button" to={{ view: 'logs', process, run, line: group.log_id ?? undefined }}>
          Show in logs
        </Link>
        <RepeatButton group={group} />
        <span class="facts">
          {project && <span>{project}</span>}
          <span>run {run}</span>
          <span>first {moment(group.first_seen)}</span>
          <span class="mono">{fingerprint}</span>
        </span>
      </footer>
    </div>
  );
}

function TracedFacts({ request, thrown_in, locals }: ErrorReportReply): VNode[] {
  return Object.entries({ Request: request, 'Thrown in': thrown_in, Variables: locals }).flatMap(
    ([name, value]) =>
      value ? (
        <p class="seen-before">
          <span class="muted">{name}:</span> <span class="mono">{value}</span>
        </p>
      ) : (
        []
      ),
  );
}

/** Traces write a place as `a.js:31:2`, `"a.py", line 31` or `a.ts(31,2)`, and with more or less of its path. */
function namesLocation(text: string, { file, line }: ErrorGroup): boolean {
  const name = file?.split(/[\\/]/).at(-1);
  if (!name || !text.includes(name)) return false;
  return line === null || /\d+/.exec(text.slice(text.lastIndexOf(name) + name.length))?.[0] === String(line);
}

function locationOf({ file, line, column }: ErrorGroup): string | null {
  return file && [file, line, column].filter((part) => part !== null).join(':');
}
