import type { Summary } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { address, note } from '../data/address.js';
import { useAction } from '../data/use-action.js';
import { plural } from '../parts/amounts.js';
import { GitState } from '../parts/run-status.js';
import { clock } from '../parts/times.js';
import { Markdown } from './markdown.js';

export function SummaryEvent({ summary }: { summary: Summary }): VNode {
  const [mode, setMode] = useState<'read' | 'edit' | 'delete'>('read');
  const { busy, complaint, run } = useAction<object>();
  const { id, timestamp } = summary;
  const save = async (event: SubmitEvent) => {
    event.preventDefault();
    const { title, description, tags } = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    // A form sends line ends as CRLF. A tag that holds a comma stays whole unless the tags were edited.
    const fields = {
      title,
      description: String(description).replaceAll('\r\n', '\n'),
      tags:
        tags === summary.tags.join(', ') ? undefined : (String(tags).match(/[^,\s](?:[^,]*[^,\s])?/g) ?? []),
    };
    if (await run('summaries/edit', { id, ...fields })) setMode('read');
  };
  const remove = async () => {
    if ((await run('summaries/delete', { id })) && address.value.place.summary) note({ summary: undefined });
  };
  const button = (label: string, onClick: () => void) => (
    <button key={label} type="button" class="button" disabled={busy} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="event summary">
      <time dateTime={timestamp}>{clock(timestamp).slice(0, 5)}</time>
      <i class="dot saved" />
      <article>
        {mode === 'edit' ? (
          <form aria-label="Edit summary" onSubmit={save}>
            <SummaryFields summary={summary} />
            <footer>
              <button class="button primary" disabled={busy}>
                Save
              </button>
              {button('Cancel', () => setMode('read'))}
            </footer>
          </form>
        ) : (
          <>
            <SummaryText summary={summary} />
            <footer>
              {mode === 'read'
                ? [button('Edit', () => setMode('edit')), button('Delete', () => setMode('delete'))]
                : [button('Cancel', () => setMode('read')), button('Delete for good', remove)]}
            </footer>
          </>
        )}
        {complaint && (
          <p class="bad" role="alert">
            {complaint}
          </p>
        )}
      </article>
    </div>
  );
}

function SummaryText({ summary }: { summary: Summary }): VNode {
  const files = summary.files_changed;
  return (
    <>
      <h4>{summary.title}</h4>
      <p class="facts">
        {summary.tags.map((tag) => (
          <span class="tag">{tag}</span>
        ))}
        {summary.llm_model && <span>{summary.llm_model}</span>}
        {summary.errors.length > 0 && <span>tied to {plural(summary.errors.length, 'error')}</span>}
        <GitState {...summary} />
      </p>
      <Markdown text={summary.description} />
      {files.length > 0 && (
        <details>
          <summary>{plural(files.length, 'file')} changed</summary>
          <pre>{files.join('\n')}</pre>
        </details>
      )}
    </>
  );
}

function SummaryFields({ summary }: { summary: Summary }): VNode {
  return (
    <>
      <input name="title" aria-label="Title" required autofocus defaultValue={summary.title} />
      <textarea
        name="description"
        aria-label="Description"
        class="mono"
        required
        rows={10}
        defaultValue={summary.description}
      />
      <input
        name="tags"
        aria-label="Tags"
        placeholder="Tags, with commas between"
        defaultValue={summary.tags.join(', ')}
      />
    </>
  );
}
