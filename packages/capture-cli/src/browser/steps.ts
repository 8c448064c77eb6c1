export const WORLD = 'console-logger';
export const BINDING = 'consoleLogger';

export type FromPage = { step: string } | { typed: string; isPassword: boolean };

/**
 * Runs in every frame, in a world of its own that the app cannot see. It tells of clicks and submits, naming
 * an element by what its author wrote. It also tells what is typed, so that this can be left out.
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
  const passwords = new WeakSet();
  const tellValue = (field) => {
    if (/^(?:checkbox|radio|hidden|button|submit|reset|select.*)$/.test(field.type)) return;
    const typed = field.isContentEditable ? field.innerText : field.value;
    // "Show password" makes it a field for text.
    if (field.type === 'password' || /password/.test(field.autocomplete)) passwords.add(field);
    if (typeof typed === 'string') tell({ typed: typed.slice(0, 2000), isPassword: passwords.has(field) });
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
