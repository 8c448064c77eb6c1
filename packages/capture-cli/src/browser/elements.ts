/** What it takes to find a clicked element again. */
export interface Locator {
  /** As in `button "Pay"`. */
  description: string;
  tag: string;
  /** Of an element that is no control, and so has no name. */
  text: string;
  /** Its test id, or else its id. */
  id: string;
  /** The path of its frame. Empty in the page itself. */
  frame: string;
  /** The text of the row that it stands in. */
  row: string;
  /** Its position among the elements that look the same, and their number. */
  index: number;
  count: number;
  /** Where it was clicked, as fractions of its width and height. */
  x: number;
  y: number;
}

/** Where to point the mouse, and what keeps the element from being clicked there. */
export interface Found {
  point?: { x: number; y: number };
  problem?: string;
}

/** Runs in the page. It declares `describe`, which names an element by what its author wrote, and `locatorOf`. */
export const ELEMENTS: string = String.raw`
  const short = (text) => (text ?? '').replace(/\s+/g, ' ').trim().slice(0, 60);
  const CONTROLS = 'a, button, summary, label, input, select, textarea, [role=button], [role=link], [role=tab], [role=menuitem]';
  const BUTTON = /^(?:button|submit|reset)$/;
  const textOf = (element) => element.isContentEditable || element.querySelector('textarea, [contenteditable]') ? '' : short(element.innerText);
  const describe = (element) => {
    const tag = element.localName;
    const isButton = tag === 'input' && BUTTON.test(element.type);
    const isField = !isButton && /^(?:input|select|textarea)$/.test(tag);
    const name = short(element.getAttribute('aria-label')) || (isButton ? short(element.value) : element.matches(CONTROLS) && !isField ? textOf(element) : '') ||
      short(element.getAttribute('name') ?? element.getAttribute('placeholder') ?? element.getAttribute('alt') ?? element.getAttribute('title'));
    const kind = isButton ? 'button' : tag === 'a' ? 'link' : short(element.getAttribute('role')) || tag;
    const id = short(element.getAttribute('id'));
    return name ? kind + ' ' + JSON.stringify(name) : id ? kind + '#' + id : kind;
  };

  const lineage = (element) => element ? [element, ...lineage(element.assignedSlot ?? element.parentElement ?? element.getRootNode().host)] : [];
  const controlAt = (element) => lineage(element).find((it) => it.matches(CONTROLS)) ?? element;
  const isDisabled = (element) => element.matches(':disabled, [aria-disabled=true]');
  const allIn = (root) => [...root.querySelectorAll('*')].flatMap((it) => (it.shadowRoot ? [it, ...allIn(it.shadowRoot)] : it));
  const shownIn = (root, tag) => allIn(root).filter((it) => it.localName === tag && it.getClientRects().length > 0);
  const idOf = (element) => ['data-testid', 'data-test', 'data-cy', 'id'].map((name) => element.getAttribute(name)).find(Boolean) ?? '';
  const frameOf = ({ defaultView: view }) => (view === view.top ? '' : view.location.pathname);
  const plainTextOf = (element) => (element.matches(CONTROLS + ', html, body') ? '' : textOf(element));
  const looksLike = (element, { description, text }) => describe(element) === description && plainTextOf(element) === text;
  // For each element, itself and those around it that hold none of the others.
  const surroundings = (elements) => {
    const held = new Map();
    for (const it of elements.flatMap(lineage)) held.set(it, (held.get(it) ?? 0) + 1);
    return (element) => lineage(element).filter((it) => held.get(it) === 1);
  };

  const locatorOf = (element, click) => {
    const look = { description: describe(element), text: plainTextOf(element), tag: element.localName };
    const equals = shownIn(document, look.tag).filter((it) => looksLike(it, look));
    const around = surroundings(equals)(element);
    const row = around.find((it) => it.matches('li, tr, [role=row], [role=listitem]')) ?? (equals.length > 1 && around.at(-1));
    const box = element.getBoundingClientRect();
    const at = click ? { x: (click.clientX - box.x) / box.width, y: (click.clientY - box.y) / box.height } : {};
    return { ...look, id: idOf(element), frame: frameOf(document), row: row ? textOf(row) : '',
      index: equals.indexOf(element), count: equals.length, x: at.x || 0.5, y: at.y || 0.5 };
  };
`;

const FIND = String.raw`(wanted) => {
  ${ELEMENTS}
  const documentsIn = (root) => [root, ...allIn(root).flatMap((it) => (it.contentDocument ? documentsIn(it.contentDocument) : []))];
  const shown = documentsIn(document).filter((it) => frameOf(it) === wanted.frame).flatMap((it) => shownIn(it, wanted.tag));
  const hasId = (element) => wanted.id !== '' && idOf(element) === wanted.id;
  // "Pay 5" may have become "Pay 7 now". But "Follow" is not "Unfollow", even with the same id.
  const isRenamed = (element) => {
    const [a, b] = [describe(element) + plainTextOf(element), wanted.description + wanted.text].map((it) => it.replace(/[\d"]/g, '').trim() + ' ');
    return hasId(element) && (a.startsWith(b) || b.startsWith(a));
  };
  let equals = shown.filter((it) => looksLike(it, wanted));
  if (equals.length === 0) equals = shown.filter(isRenamed);
  if (equals.length === 0) return { problem: 'it is not on the page' };

  const around = surroundings(equals);
  const inRow = equals.filter((it) => !wanted.row || around(it).some((row) => textOf(row) === wanted.row));
  const only = (list) => (list.length === 1 ? list[0] : undefined);
  const isSameList = equals.length === wanted.count;
  const element = only(inRow) ?? only(inRow.filter(hasId)) ?? (isSameList ? inRow.find((it) => it === equals[wanted.index]) : undefined);
  if (inRow.length === 0) return { problem: 'the row that it stood in is gone, or has another text' };
  if (!element) return { problem: 'the page now has ' + inRow.length + ' like it, and nothing tells which one it was' };
  if (isDisabled(element)) return { problem: 'it is disabled' };

  const hitIn = (root, point) => {
    const hit = root.elementFromPoint(point.x, point.y);
    return (hit?.shadowRoot && hit.shadowRoot !== root && hitIn(hit.shadowRoot, point)) || hit;
  };
  const reach = (target, point) => {
    const hit = hitIn(target.ownerDocument, point);
    const cover = hit && (lineage(hit).findLast((it) => it.shadowRoot && !lineage(target).includes(it)) ?? hit);
    const problem = !hit ? 'it is out of view' : controlAt(hit) === target ? undefined : 'it is covered by ' + describe(cover);
    const frame = target.ownerDocument.defaultView.frameElement;
    if (!frame) return { point, problem };
    const box = frame.getBoundingClientRect();
    return { ...reach(frame, { x: point.x + box.x + frame.clientLeft, y: point.y + box.y + frame.clientTop }), ...(problem && { problem }) };
  };
  const aim = (block, x, y) => {
    element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    const box = element.getBoundingClientRect();
    return reach(element, { x: box.x + box.width * x, y: box.y + box.height * y });
  };
  const found = aim('nearest', wanted.x, wanted.y);
  // A sticky header may be in the way. On a canvas, the spot matters.
  return !found.problem ? found : element.matches(CONTROLS) ? aim('center', 0.5, 0.5) : aim('center', wanted.x, wanted.y);
}`;

/** An expression that scrolls to the element, and gives a `Found`. */
export function findScript(locator: Locator): string {
  return `(${FIND})(${JSON.stringify(locator)})`;
}
