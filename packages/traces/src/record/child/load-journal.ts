import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import vm from 'node:vm';
import type { Host, Journal } from '../journal/journal.js';
import type { Settings } from '../protocol.js';

/** Evaluates the journal's bundle in a new context, which has built-ins of its own. */
export function loadJournal(folder: string, settings: Settings, host: Host): Journal {
  // A contextified global would make every use of `Object` or `JSON` a call into Node's C++.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  Object.assign(context, { Buffer, URL, TextDecoder, TextEncoder, DOMException, HostError: Error });
  const filename = join(folder, 'trace-journal.cjs');
  const evaluate = vm.compileFunction(readFileSync(filename, 'utf8'), ['module', 'require'], {
    filename,
    parsingContext: context,
  });
  const bundle = { exports: {} as { Journal: typeof Journal } };
  // Copies, so that a mock of `fs` does not reach the journal.
  evaluate(bundle, (id: string) =>
    Object.defineProperties({}, Object.getOwnPropertyDescriptors(process.getBuiltinModule(id))),
  );
  return new bundle.exports.Journal(settings, host);
}
