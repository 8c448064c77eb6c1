const MAX_VALUES = 500;
const MIN_PASSWORD_LENGTH = 6;

export const WORLD = 'console-logger';
export const BINDING = 'consoleLogger';

export type FromPage = { step: string } | { typed: string; field: number; isPassword: boolean };

/**
 * Runs in every frame, in a world of its own that the app cannot see. It tells of clicks and submits, naming
 * an element by what its author wrote. It also tells what is typed, so that this can be left out of addresses.
 */
export const PAGE_SCRIPT: string = String.raw`(() => {
  const tell = (message) => globalThis.${BINDING}?.(JSON.stringify(message));
  const short = (text) => (text ?? '').replace(/\s+/g, ' ').trim().slice(0, 60);
  const CONTROLS = 'a, button, summary, label, input, select, textarea, [role=button], [role=link], [role=tab], [role=menuitem]';
  const BUTTON = /^(?:button|submit|reset)$/;
  const describe = (element) => {
    const tag = element.localName;
    const isButton = tag === 'input' && BUTTON.test(element.type);
    const isField = !isButton && /^(?:input|select|textarea)$/.test(tag);
    const hasOwnText = element.matches(CONTROLS) && !isField && !element.isContentEditable && !element.querySelector('textarea, [contenteditable]');
    const name = short(element.getAttribute('aria-label')) || short(isButton ? element.value : hasOwnText ? element.innerText : '') ||
      short(element.getAttribute('name') ?? element.getAttribute('placeholder') ?? element.getAttribute('alt') ?? element.getAttribute('title'));
    const kind = isButton ? 'button' : tag === 'a' ? 'link' : short(element.getAttribute('role')) || tag;
    const id = short(element.getAttribute('id'));
    return name ? kind + ' ' + JSON.stringify(name) : id ? kind + '#' + id : kind;
  };
  const fields = new WeakMap();
  const tellValue = (field) => {
    if (/^(?:checkbox|radio|hidden|button|submit|reset|select.*)$/.test(field.type)) return;
    const typed = field.isContentEditable ? field.innerText : field.value;
    if (!fields.has(field)) fields.set(field, Math.random());
    if (typeof typed === 'string') tell({ typed: typed.slice(0, 1000), field: fields.get(field), isPassword: field.type === 'password' });
  };
  const on = (type, listener) => addEventListener(type, listener, { capture: true, passive: true });
  on('input', (event) => tellValue(event.composedPath()[0]));
  on('click', (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    if (path.length > 0) tell({ step: 'click ' + describe(path.find((node) => node.matches(CONTROLS)) ?? path[0]) });
  });
  on('submit', ({ target }) => {
    for (const field of target.querySelectorAll('input, textarea')) tellValue(field);
    tell({ step: 'submit ' + describe(target) });
  });
})()`;

/** What the user has typed lately. It stays in memory. */
export class TypedValues {
  private values: string[] = [];
  /** By field. */
  private readonly passwords = new Map<number, string>();

  add({ typed, field, isPassword }: Extract<FromPage, { typed: string }>): void {
    this.values = [...this.values.slice(-MAX_VALUES), typed.trim().toLowerCase()];
    if (isPassword && typed.length >= MIN_PASSWORD_LENGTH) this.passwords.set(field, typed);
  }

  /** An address without its credentials, and with `…` for each piece that was typed. */
  address(url: string): string {
    return url
      .slice(0, 2000)
      .replace(/^(\w+:\/\/)[^/@]*@/, '$1')
      .replace(/(?<=[^/]\/|=)[^/?&#=]+/g, (piece) =>
        this.has(decode(piece)) || this.has(decode(piece.replaceAll('+', ' '))) ? '…' : piece,
      );
  }

  /** A button may be named after what was typed, as in `Delete "milk"`. */
  step(text: string): string {
    const at = text.indexOf('"');
    const name = text.slice(at + 1, -1).toLowerCase();
    const echoes =
      at >= 0 && this.values.some((value) => value.length >= 4 && name.includes(value.slice(0, 40)));
    return echoes ? text.slice(0, at).trim() : text;
  }

  withoutPasswords(text: string): string {
    return [...this.passwords.values()].reduce(
      (rest, password) => rest.replaceAll(password, '[REDACTED]'),
      text,
    );
  }

  private has(piece: string): boolean {
    return this.values.includes(piece.trim().toLowerCase());
  }
}

function decode(piece: string): string {
  try {
    return decodeURIComponent(piece);
  } catch {
    return piece;
  }
}
