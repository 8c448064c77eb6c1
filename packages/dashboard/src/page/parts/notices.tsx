import type { ComponentChildren, VNode } from 'preact';
import { address } from '../data/address.js';
import { useObservable } from '../data/observable.js';
import { connection } from '../data/pulse.js';
import { Link } from './link.js';

interface EmptyProps {
  title: string;
  command?: string;
  children?: ComponentChildren;
}

export function Empty({ title, command, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {command && <code class="command">{command}</code>}
    </div>
  );
}

/** Stands for what has not been loaded. */
export function Waiting(): VNode {
  return useObservable(connection) === 'live' ? (
    <p class="more">Loading…</p>
  ) : (
    <Empty title="Offline">The page had loaded none of this when the server went.</Empty>
  );
}

/** Says that there is nothing, which only the server can know. */
export function NoneFound(props: EmptyProps): VNode {
  return useObservable(connection) === 'live' ? <Empty {...props} /> : <Waiting />;
}

/** For a store with no runs. */
export function HowToStart({ title, children }: Omit<EmptyProps, 'command'>): VNode {
  return (
    <Empty title={title} command="console-logger api npm start">
      Put <code>console-logger</code> and a name in front of any command. {children}
    </Empty>
  );
}

/** What the server said of a request that it refused. */
export function Complaint({ text }: { text: string }): VNode {
  return (
    <p class="complaint" role="alert">
      {text} <Link to={{ view: address.value.place.view, workspace: undefined }}>Reset the view</Link>
    </p>
  );
}
