import type { Debugger, Session } from 'node:inspector';

/**
 * V8's debugger, through a session on the program's own thread. Such a session answers before `post` returns, hears of
 * a script before that runs, and cannot hold the thread paused. It is told to skip all pauses besides.
 */
export class OwnDebugger {
  #isOn = false;

  constructor(
    private readonly session: Session,
    onScript: (script: Debugger.ScriptParsedEventDataType) => void,
    onOutOfMemory: () => void,
  ) {
    session.on('Debugger.scriptParsed', ({ params }) => {
      try {
        onScript(params);
      } catch {
        // Node.js would print it as a warning of the program's.
      }
    });
    // V8 lifts the heap's limit for as long as a debugger is on, so a leak would never end in its crash.
    session.on('Debugger.paused', ({ params }) => params.reason === 'OOM' && onOutOfMemory());
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  /** Tells of each script that is loaded, and then of each that loads. */
  turnOn(): void {
    if (this.#isOn) return;
    this.session.connect();
    this.#isOn = true;
    this.post('Debugger.enable');
    this.post('Debugger.setSkipAllPauses', { skip: true });
  }

  /** Removes all breakpoints too. */
  turnOff(): void {
    if (!this.#isOn) return;
    this.post('Debugger.disable');
    this.#isOn = false;
    this.session.disconnect();
  }

  /** Undefined where V8 refuses, as for a script that has been collected. */
  post<Result>(method: string, params: object = {}): Result | undefined {
    let answer: Result | undefined;
    this.session.post(method, params, (_error, result) => (answer = result as Result | undefined));
    return answer;
  }
}
