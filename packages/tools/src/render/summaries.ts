import type { Summary } from '@console-mcp/core';
import { clip } from './clip.js';
import { clock, dotted, inline, plural } from './text.js';

const EXCERPT_LENGTH = 200;

/** A summary in a reply. Where a list of its own was shortened, `left_out` counts the rest. */
export interface ShownSummary extends Summary {
  left_out?: Record<'tags' | 'files_changed' | 'errors', number>;
}

/** The short form. `words` move the excerpt to where one of them is. */
export function renderShort(summary: ShownSummary, words: readonly string[] = []): string {
  const [files, errors] = [lengthOf(summary, 'files_changed'), lengthOf(summary, 'errors')];
  const facts = dotted(
    factsOf(summary, 120),
    files > 0 && plural(files, 'file'),
    errors > 0 && plural(errors, 'error'),
  );
  const focus = (text: string): number =>
    words.map((word) => text.toLowerCase().indexOf(word)).find((index) => index >= 0) ?? 0;
  const excerpt = clip(summary.description.replace(/\s+/g, ' ').trim(), EXCERPT_LENGTH, focus);
  return [titleOf(summary, 200), `  ${facts}`, `  | ${excerpt}`].join('\n');
}

/** `headlines` are those of its errors, by fingerprint. */
export function renderFull(summary: ShownSummary, headlines: Record<string, string>): string {
  const more = (list: 'files_changed' | 'errors'): string[] =>
    summary.left_out?.[list] ? [`… ${summary.left_out[list]} more`] : [];
  const errors = [...summary.errors.map((error) => errorLine(error, headlines)), ...more('errors')];
  const files = [...summary.files_changed.map((file) => inline(file, Infinity)), ...more('files_changed')];
  return [
    titleOf(summary, Infinity),
    `  ${dotted(factsOf(summary, Infinity), summary.llm_model && `by ${inline(summary.llm_model)}`)}`,
    ...summary.description.split(/\r?\n/).map((line) => `  | ${line}`),
    ...(errors.length > 0 ? ['Errors:', ...errors.map((line) => `  ${line}`)] : []),
    ...(files.length > 0 ? [`Files: ${files.join(', ')}`] : []),
  ].join('\n');
}

export function titleOf({ id, title, host }: Summary, max: number): string {
  return `summary ${id}, ${JSON.stringify(clip(title, max))}${host ? ` by ${inline(host, 60)}` : ''}`;
}

export function errorLine(fingerprint: string, headlines: Record<string, string>): string {
  return dotted(`fp ${fingerprint}`, inline(headlines[fingerprint] ?? '', 200));
}

export function gitPlace({ branch, commit }: Pick<Summary, 'branch' | 'commit'>): string {
  return inline([branch, commit?.slice(0, 7)].filter(Boolean).join(' '));
}

/** Shortens each of a summary's texts and lists to about `max` characters. */
export function clipSummary(summary: Summary, max: number): ShownSummary {
  const [tags, files, errors] = [
    fit(summary.tags, max),
    fit(summary.files_changed, max),
    fit(summary.errors, max / 4),
  ];
  const leftOut = {
    tags: summary.tags.length - tags.length,
    files_changed: summary.files_changed.length - files.length,
    errors: summary.errors.length - errors.length,
  };
  return {
    ...summary,
    title: clip(summary.title, max),
    description: clip(summary.description, max),
    tags,
    files_changed: files,
    errors,
    ...(Object.values(leftOut).some(Boolean) && { left_out: leftOut }),
  };
}

function factsOf(summary: Summary, maxTags: number): string {
  const tags = summary.tags.length > 0 && `tags ${inline(summary.tags.join(', '), maxTags)}`;
  return dotted(inline(summary.project), clock(summary.timestamp), gitPlace(summary), tags);
}

function lengthOf(summary: ShownSummary, list: 'files_changed' | 'errors'): number {
  return summary[list].length + (summary.left_out?.[list] ?? 0);
}

function fit(items: string[], room: number): string[] {
  const end = items.findIndex((item) => (room -= item.length + 2) < 0);
  return end < 0 ? items : items.slice(0, end);
}
