import type { Summary } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { address, note } from '../data/address.js';
import { useAction } from '../data/use-action.js';
import { plural } from '../parts/amounts.js';
import { ConfirmButton } from '../parts/controls.js';
import { GitState } from '../parts/run-status.js';
import { clock } from '../parts/times.js';
import { Markdown } from './markdown.js';

type Draft = Record<'title' | 'description' | 'tags', string>;

/** By the summary's id. They outlast a change of view. */
const drafts = new Map<number, Draft>();

export function SummaryEvent({ summary }: { summary: Summary }): VNode {
  const [mode, setMode] = useState<'read' | 'edit' | 'delete'>(drafts.has(summary.id) ? 'edit' : 'read');
  const { busy, complaint, run } = useAction<object>();
  const { id, timestamp } = summary;
  const stopEditing = () => (drafts.delete(id), setMode('read'));
  const save = async (event: SubmitEvent) => {
    event.preventDefault();
    const { title, description, tags } = readForm(event);
    // A form sends line ends as CRLF. A tag that holds a comma stays whole unless the tags were edited.
    const fields = {
      title,
      description: description.replaceAll('\r\n', '\n'),
      tags: tags === summary.tags.join(', ') ? undefined : (tags.match(/[^,\s](?:[^,]*[^,\s])?/g) ?? []),
    };
    if (await run('summaries/edit', { id, ...fields })) stopEditing();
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
          <form
            aria-label="Edit summary"
            onSubmit={save}
            onInput={(event) => drafts.set(id, readForm(event))}
          >
            <SummaryFields summary={summary} />
            <footer>
              <button class="button primary" disabled={busy}>
                Save
              </button>
              {button('Cancel', stopEditing)}
            </footer>
          </form>
        ) : (
          <>
            <SummaryText summary={summary} />
            <footer>
              {mode === 'read'
                ? [button('Edit', () => setMode('edit')), button('Delete', () => setMode('delete'))]
                : [
                    button('Cancel', () => setMode('read')),
                    <ConfirmButton key="confirm" label="Delete for good" busy={busy} onClick={remove} />,
                  ]}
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

function readForm({ currentTarget }: Event): Draft {
  return Object.fromEntries(new FormData(currentTarget as HTMLFormElement)) as Draft;
}

function SummaryFields({ summary }: { summary: Summary }): VNode {
  const { title, description, tags } = drafts.get(summary.id) ?? {
    ...summary,
    tags: summary.tags.join(', '),
  };
  return (
    <>
      <input name="title" aria-label="Title" required autofocus defaultValue={title} />
      <textarea
        name="description"
        aria-label="Description"
        class="mono"
        required
        rows={10}
        defaultValue={description}
      />
      <input name="tags" aria-label="Tags" placeholder="Tags, with commas between" defaultValue={tags} />
    </>
  );
}
