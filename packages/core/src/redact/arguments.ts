import { SECRET_FLAGS, secretPart, type SecretFlags } from './commands.js';
import { looksRandom } from './harmless-values.js';
import { isSecretName, kindOfName } from './names.js';
import { redact } from './redact.js';
import { REDACTED } from './rule.js';

/** Redacts a command and its arguments, where a flag's value is the next argument and may hold anything. */
export function redactArguments(argv: readonly string[]): string[] {
  const known = new Set<SecretFlags>();
  return argv.map((argument, index) => {
    const previous = argv[index - 1] ?? '';
    const program = previous.slice(Math.max(previous.lastIndexOf('/'), previous.lastIndexOf('\\')) + 1);
    for (const entry of SECRET_FLAGS) {
      const named = (name: string): boolean => program.startsWith(name) || `${program} ${argument}` === name;
      if (entry.programs.some(named)) known.add(entry);
    }
    if (isValueOfSecretName(argument, previous, argv[index - 2])) return REDACTED;
    const isShellLine = index === 0 || /^(?:-[a-z]*c|\/c)$/.test(previous);
    return (
      redactProgramFlag(argument, previous, known) ??
      redactAssignment(argument, isShellLine) ??
      (isShellLine ? redactShellLine(argument) : redact(argument))
    );
  });
}

/** Adds a `$ ` prompt for the rules, which then end an unquoted value at the next space. */
function redactShellLine(line: string): string {
  return redact(line.replace(/^/gm, '$ ')).replace(/^\$ /gm, '');
}

function isValueOfSecretName(argument: string, previous: string, beforePrevious?: string): boolean {
  const canBeName = /^--?[\w.-]+$/.test(previous) || (beforePrevious === 'set' && !/[=\s]/.test(previous));
  if (!canBeName || argument === '' || /^(?:--[a-z][a-z-]*(?:=|$)|-[a-zA-Z-]?$)/.test(argument)) return false;
  return isSecretName(previous) || (kindOfName(previous) === 'maybe' && looksRandom(argument));
}

function redactProgramFlag(argument: string, previous: string, known: Set<SecretFlags>): string | undefined {
  for (const entry of known) {
    const attached = entry.flags
      .map((flag) => (flag.startsWith('--') ? `${flag}=` : flag))
      .find((flag) => argument.startsWith(flag) && argument !== flag);
    const follows = entry.form !== 'attached' && entry.flags.includes(previous);
    if (!follows && !attached) continue;
    if (entry.once) known.delete(entry);
    const offset = follows ? 0 : (attached?.length ?? 0);
    const part = secretPart(entry, argument.slice(offset));
    if (part) return argument.slice(0, offset + part.start) + REDACTED + argument.slice(offset + part.end);
  }
  return undefined;
}

/** In `--password=two words` the value is all the rest; in a shell line or a form's data it is not. */
function redactAssignment(argument: string, isShellLine: boolean): string | undefined {
  const name = /^([\w.-]+)=./s.exec(argument)?.[1];
  if (!name || !isSecretName(name)) return undefined;
  if (!name.startsWith('-') && (isShellLine || /&\w+=/.test(argument))) return undefined;
  return `${name}=${REDACTED}`;
}
