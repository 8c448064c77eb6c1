import type { JSX, VNode } from 'preact';
import { go, hrefOf, type Place } from '../data/address.js';
import { isModified } from './keys.js';

type Props = { to: Place } & Omit<JSX.IntrinsicElements['a'], 'href'>;

/** A real link, so that it also opens in a new tab. */
export function Link({ to, ...attributes }: Props): VNode {
  const follow = (event: MouseEvent) => {
    if (isModified(event) || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a {...attributes} href={hrefOf(to)} onClick={follow} />;
}
