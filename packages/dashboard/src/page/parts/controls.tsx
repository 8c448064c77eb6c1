import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { address, changed, go, note, type Place } from '../data/address.js';
import { Link } from './link.js';

const TYPING_MS = 200;
const DOUBLE_CLICK_MS = 600;

interface SelectProps {
  label: string;
  value: string;
  /** Pairs of value and name. A value that is not among them is added. */
  options: [string, string][];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): VNode {
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value]];
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {all.map(([option, name]) => (
        <option value={option}>{name}</option>
      ))}
    </select>
  );
}

interface SearchBoxProps {
  label: string;
  hint?: string;
  /** What a new query clears. */
  reset: Place;
  /** The user wants to go on into the results. Without it the focus goes to them. */
  onEnter?(): void;
}

/** Edits `q`. One stretch of typing makes one entry in the history. */
export function SearchBox({ label, hint = label, reset, onEnter }: SearchBoxProps): VNode {
  const { place, visit } = address.value;
  const input = useRef<HTMLInputElement>(null);
  const typing = useRef({ timer: 0, visit: -1 }).current;
  useLayoutEffect(() => {
    if (visit === typing.visit) return;
    clearTimeout(typing.timer);
    input.current!.value = place.q ?? '';
  }, [visit]);
  useEffect(() => () => clearTimeout(typing.timer), []);

  const apply = () => {
    clearTimeout(typing.timer);
    const { value } = input.current!;
    const changes = { ...reset, q: value.trim() === '' ? undefined : value };
    if (changes.q === address.value.place.q) return;
    if (typing.visit === address.value.visit) return note(changes);
    go(changed(changes));
    typing.visit = address.value.visit;
  };
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      placeholder={`${hint}  ( / )`}
      spellcheck={false}
      autocomplete="off"
      maxLength={1000}
      onInput={() => {
        clearTimeout(typing.timer);
        typing.timer = setTimeout(apply, TYPING_MS);
      }}
      onKeyDown={(event) => {
        if (event.isComposing || !['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
        // The browser's own Escape would wipe the search.
        event.preventDefault();
        apply();
        input.current!.blur();
        if (event.key === 'Escape') return;
        document.querySelector<HTMLElement>('main :is(.lines, .scroller)')?.focus();
        onEnter?.();
      }}
    />
  );
}

/** A filter that is on, and the way to turn it off. */
export function Chip({ text, without }: { text: string; without: Place }): VNode {
  return (
    <Link class="chip" to={changed(without)} aria-label={`Remove the filter: ${text}`} title={text}>
      <span>{text}</span> <span aria-hidden="true">×</span>
    </Link>
  );
}

/** The side bar lists only the parts of one run, and the next run may lack the chosen one. */
export function PartChip(): VNode | null {
  const { part } = address.value.place;
  return part ? (
    <Chip text={`part ${part}`} without={{ part: undefined, line: undefined, at: undefined }} />
  ) : null;
}

/** It may appear under the pointer, so the second click of a double click must not count. */
export function ConfirmButton({
  label,
  busy,
  onClick,
}: {
  label: string;
  busy?: boolean;
  onClick(): void;
}): VNode {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      type="button"
      class="button"
      disabled={busy || !isArmed}
      onClick={({ detail }) => detail < 2 && onClick()}
    >
      {label}
    </button>
  );
}

export function CopyButton({
  text,
  label,
  primary,
}: {
  text?: string;
  label: string;
  primary?: boolean;
}): VNode {
  const [outcome, setOutcome] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text!);
      setOutcome('Copied');
    } catch {
      setOutcome('The browser refused');
    }
    setTimeout(() => setOutcome(undefined), 1500);
  };
  return (
    <button class={primary ? 'button primary' : 'button'} disabled={text === undefined} onClick={copy}>
      <span aria-live="polite">{outcome ?? label}</span>
    </button>
  );
}
