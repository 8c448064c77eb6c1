import { stty } from './stty.js';

/** Backspace, Tab, Enter and Escape. They are typed too often to read the settings for each. */
const EDITING_KEYS = [0x08, 0x09, 0x0a, 0x0d, 0x1b];

/** Works out which signals a terminal makes of typed keys: by default SIGINT of Ctrl-C and SIGQUIT of Ctrl-\. */
export class SignalKeys {
  /** After Ctrl-V, a key stands for itself. */
  private quoted = false;

  signalsOf(typed: Buffer, terminalFd: number): NodeJS.Signals[] {
    const hasControlKey = typed.some((key) => key < 0x20 && !EDITING_KEYS.includes(key));
    const settings = hasControlKey ? stty(terminalFd, '-a') : '';
    const [interrupt, quit, quote] = ['intr', 'quit', 'lnext'].map((name) => keyOf(name, settings));
    const canQuote = !/-icanon|-iexten/.test(settings);
    const signals: NodeJS.Signals[] = [];
    for (const key of typed) {
      if (this.quoted) this.quoted = false;
      else if (key === interrupt) signals.push('SIGINT');
      else if (key === quit) signals.push('SIGQUIT');
      else this.quoted = canQuote && key === quote;
    }
    return settings.includes('-isig') ? [] : signals;
  }
}

/** `stty -a` says "intr = ^C;". */
function keyOf(name: string, settings: string): number | undefined {
  const letter = new RegExp(`\\b${name} = \\^(.)`).exec(settings)?.[1];
  return letter === undefined ? undefined : letter.charCodeAt(0) ^ 0x40;
}
