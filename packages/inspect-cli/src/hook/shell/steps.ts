import { parse, type Command, type Statement, type SyntaxNode, type Word } from 'unbash';

/** One simple command of a shell line. */
export interface Step {
  /** Without quotes, and without what only passes it on, such as `timeout 60`. */
  words: string[];
  variables: Record<string, string>;
  /** The files that it is redirected to. */
  targets: string[];
  /** The file that it reads in place of the terminal. Null for a text on the line. */
  input?: string | null;
  /** It runs only if the step before failed. */
  isFallback?: boolean;
  /** Its input is the output of the step before. */
  isFilter: boolean;
  /** It runs whether or not the step before succeeded, so that one's exit is lost. */
  hidesExit: boolean;
  isBackground: boolean;
  isInSubshell: boolean;
  hasTimeout: boolean;
  /** A word holds a variable, so its value is not known. */
  isExpanded: boolean;
}

type Place = Pick<Step, 'isFilter' | 'isFallback' | 'hidesExit' | 'isBackground' | 'isInSubshell'>;

const MAX_LINE_CHARS = 100_000;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)/s;
/** Programs that run the rest of their words, with those of their flags that take a value. */
const PREFIXES = new Map([
  ['timeout', /^-[sk]$/],
  ['gtimeout', /^-[sk]$/],
  ['env', /^-u$/],
  ['nice', /^-n$/],
  ...['time', 'nohup', 'exec', 'command', 'stdbuf', 'cross-env'].map((name) => [name, /^$/] as const),
]);

/** The steps of a line in order. Undefined for a line that does more, as with a loop or `$(…)`, or is no valid shell. */
export function readSteps(line: string): Step[] | undefined {
  const script = line.length <= MAX_LINE_CHARS ? parse(line) : undefined;
  if (!script || script.errors?.length) return undefined;
  const outermost = { isFilter: false, hidesExit: false, isBackground: false, isInSubshell: false };
  const steps = inStatements(script.commands, outermost);
  return steps.every((step) => step !== undefined) ? steps : undefined;
}

function inStatements(statements: readonly Statement[], place: Place): (Step | undefined)[] {
  return statements.flatMap(({ command, background }, at) =>
    inNode(command, {
      ...place,
      hidesExit: place.hidesExit || at > 0,
      isBackground: place.isBackground || background === true,
    }),
  );
}

function inNode(node: SyntaxNode, place: Place): (Step | undefined)[] {
  switch (node.type) {
    case 'Command':
      return inCommand(node, place);
    case 'AndOr':
      return node.commands.flatMap((one, at) =>
        inNode(
          one,
          at === 0
            ? place
            : {
                ...place,
                hidesExit: node.operators[at - 1] === '||',
                isFallback: node.operators[at - 1] === '||',
              },
        ),
      );
    case 'Pipeline':
      if (node.prefixes.some(({ type }) => type === 'Negation')) return [undefined];
      return node.commands.flatMap((one, at) =>
        inNode(one, at === 0 ? place : { ...place, isFilter: true, hidesExit: true }),
      );
    case 'BraceGroup':
      return inStatements(node.body.commands, place);
    case 'Subshell':
      return inStatements(node.body.commands, { ...place, isInSubshell: true });
    case 'Redirected':
      return inNode(node.command, place).map(
        (step) => step && { ...step, targets: [...step.targets, ...targetsOf(node)], ...inputOf(node) },
      );
    default:
      return [undefined];
  }
}

function inCommand(command: Command, place: Place): (Step | undefined)[] {
  const assignments = command.prefix.filter((one) => one.type === 'Assignment');
  const parts = [...assignments, ...(command.name ? [command.name] : []), ...command.args];
  const types = [...parts, ...command.redirects].flatMap(typesIn);
  if (types.some((type) => /^(?:CommandExpansion|ProcessSubstitution)$/.test(type))) return [undefined];
  const words = parts.map((one) =>
    one.type === 'Word' ? one.value : `${one.name}=${(one.value as Word).value}`,
  );
  const isExpanded = types.some((type) => /^(?:Simple|Parameter)Expansion$/.test(type));
  const step = {
    ...place,
    ...withoutPrefixes(words),
    targets: targetsOf(command),
    ...inputOf(command),
    isExpanded,
  };
  const [program, flag, inner] = step.words;
  if (!/^(?:.*\/)?(?:ba|z)?sh$/.test(program ?? '') || !/^-l?c$/.test(flag ?? '') || step.words.length !== 3)
    return [step];
  // `bash -c 'npm test'`
  return (readSteps(inner!) ?? [undefined]).map(
    (one, at) =>
      one && {
        ...inputOf(command),
        ...one,
        variables: { ...step.variables, ...one.variables },
        targets: [...one.targets, ...step.targets],
        hidesExit: one.hidesExit || (at === 0 && step.hidesExit),
        isFilter: one.isFilter || step.isFilter,
        isBackground: one.isBackground || step.isBackground,
        hasTimeout: one.hasTimeout || step.hasTimeout,
        isInSubshell: true,
      },
  );
}

/** The types of a word's parts, and of theirs. */
function typesIn(node: object | undefined): string[] {
  if (typeof node !== 'object') return [];
  const {
    type,
    parts = [],
    value,
    target,
    body,
    operation,
    operand,
  } = node as Record<string, object | undefined>;
  const inner = [...(parts as object[]), value, target, body, operation, operand];
  return [String(type), ...inner.flatMap(typesIn)];
}

function withoutPrefixes(all: readonly string[]): Pick<Step, 'words' | 'variables' | 'hasTimeout'> {
  const [words, variables]: [string[], Step['variables']] = [[...all], {}];
  let hasTimeout = false;
  for (;;) {
    for (let match; (match = ASSIGNMENT.exec(words[0] ?? '')); words.shift())
      variables[match[1]!] = match[2]!;
    const takesValue = PREFIXES.get(words[0] ?? '');
    const isTimeout = /^g?timeout$/.test(words[0] ?? '');
    let end = 1;
    while (takesValue && words[end]?.startsWith('-')) end += takesValue.test(words[end]!) ? 2 : 1;
    if (isTimeout) end++;
    // With no command after it, `env` prints the environment.
    const rest = words.slice(end);
    if (
      !takesValue ||
      words.slice(0, 2).join(' ') === 'command -v' ||
      rest.every((word) => ASSIGNMENT.test(word))
    )
      return { words, variables, hasTimeout };
    hasTimeout ||= isTimeout;
    words.splice(0, end);
  }
}

function inputOf({ redirects }: Pick<Command, 'redirects'>): Pick<Step, 'input'> {
  const from = redirects.findLast(({ operator }) => operator.startsWith('<'));
  const input = from?.type === 'Redirect' ? (from.target?.value ?? null) : null;
  return from && input !== '/dev/null' ? { input } : {};
}

function targetsOf({ redirects }: Pick<Command, 'redirects'>): string[] {
  return redirects.flatMap((one) => {
    const target = one.type === 'Redirect' && one.operator.includes('>') ? one.target?.value : undefined;
    return target === undefined || (one.operator === '>&' && /^[12]$/.test(target)) ? [] : target;
  });
}
