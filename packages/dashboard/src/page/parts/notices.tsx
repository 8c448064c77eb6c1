import type { ComponentChildren, VNode } from 'preact';
import { address } from '../data/address.js';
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
      {text} <Link to={{ view: address.value.place.view }}>Reset the view</Link>
    </p>
  );
}
