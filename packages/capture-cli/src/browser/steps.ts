import { ELEMENTS, type Locator } from './elements.js';

export const WORLD = 'console-logger';
export const BINDING = 'consoleLogger';

/** What a person did. A script's clicks are not among it. */
export type Input =
  | { click: Locator }
  /** Back is -1, and Forward is 1. */
  | { history: number }
  /** What a click brought about, as in `submit form#login`. */
  | { effect: string }
  /** What cannot be repeated, as in `input "Email"`. */
  | { skipped: string }
  | { motion: 'scroll' | 'hover' };

export type FromPage = { step: string } | { typed: string; isPassword: boolean } | Input;

/**
 * Runs in every frame, in a world of its own that the app cannot see. It tells of clicks and submits for the log,
 * and of a person's input for the trail. It also tells what is typed, so that this can be left out.
 */
export const PAGE_SCRIPT: string = String.raw`(() => {
  ${ELEMENTS}
  const tell = (message) => globalThis.${BINDING}?.(JSON.stringify(message));
  const on = (type, listener) => addEventListener(type, (event) => {
    const element = event.composedPath().find((node) => node instanceof Element);
    if (element) listener(element, event);
  }, { capture: true, passive: true });

  const passwords = new WeakSet();
  const tellValue = (field) => {
    if (/^(?:checkbox|radio|hidden|button|submit|reset|select.*)$/.test(field.type)) return;
    const typed = field.isContentEditable ? field.innerText : field.value;
    // "Show password" makes it a field for text.
    if (field.type === 'password' || /password/.test(field.autocomplete)) passwords.add(field);
    if (typeof typed === 'string') tell({ typed: typed.slice(0, 2000), isPassword: passwords.has(field) });
  };
  on('input', tellValue);
  on('click', (element) => tell({ step: 'click ' + describe(controlAt(element)) }));
  on('submit', (form) => {
    for (const field of form.querySelectorAll('input, textarea')) tellValue(field);
    tell({ step: 'submit ' + describe(form) });
  });

  const onReal = (type, listener) => on(type, (element, event) => event.isTrusted && listener(element, event));
  const isToggle = (element) => /^(?:checkbox|radio)$/.test(element.type);
  // The latest press of the mouse, until a key is pressed.
  let press;
  let move;
  // A click is told as it begins, since a menu may open, or fail, before the button is released.
  onReal('pointerdown', (element, event) => {
    press = event;
    const control = controlAt(element);
    const isOnScrollbar = element.scrollHeight > element.clientHeight && element.clientWidth > 0 && event.offsetX > element.clientWidth;
    if (isOnScrollbar) tell({ motion: 'scroll' });
    else if (event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
      tell({ skipped: 'a click with a key or another button on ' + describe(control) });
    else if (!isDisabled(control) && control.localName !== 'select') tell({ click: locatorOf(control, event) });
  });
  onReal('click', (element) => {
    if (!press) tell({ click: locatorOf(controlAt(element)) });
    if (isToggle(element)) tell({ effect: (element.checked ? 'check ' : 'uncheck ') + describe(element) });
  });
  onReal('submit', (form, { submitter }) => (press || submitter) && tell({ effect: 'submit the form' }));
  onReal('input', (field) => isToggle(field) || tell({ skipped: describe(field) }));
  onReal('keydown', (element, { key = '', ctrlKey, metaKey }) => {
    if (/^(?:Shift|Control|Alt|Meta|CapsLock|F\d+|)$/.test(key)) return;
    press = undefined;
    const clicks = element.matches('a[href], button, summary') || BUTTON.test(element.type) || isToggle(element);
    const edits = !clicks && (element.isContentEditable || element.matches('input, textarea'));
    if (key === 'Tab' || (clicks && /^(?:Enter| )$/.test(key)) || (edits && !ctrlKey && !metaKey && !/^(?:Enter|Escape|Arrow(?:Up|Down))$/.test(key))) return;
    tell({ skipped: /^[A-Z][A-Za-z]+$/.test(key) ? 'the key ' + key : 'a key' });
  });
  // This comes before the app's mouseenter. It also comes when the page changes under a mouse that is still.
  onReal('pointerover', (_, { clientX, clientY }) => (clientX === move?.clientX && clientY === move.clientY) || tell({ motion: 'hover' }));
  onReal('pointermove', (element, event) => {
    move = event;
    if (event.buttons && press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 10) tell({ skipped: 'a drag' });
    else if (element.matches('canvas, svg, svg *')) tell({ motion: 'hover' });
  });
  for (const type of ['dragstart', 'drop']) onReal(type, () => tell({ skipped: 'a drag' }));
  onReal('dblclick', (element) => tell({ skipped: 'a double click on ' + describe(controlAt(element)) }));
  onReal('wheel', () => tell({ motion: 'scroll' }));
  globalThis.navigation?.addEventListener('navigate', ({ navigationType, userInitiated, destination }) => {
    if (navigationType === 'traverse' && userInitiated && destination.sameDocument)
      tell({ history: destination.index - navigation.currentEntry.index });
  });
})()`;
