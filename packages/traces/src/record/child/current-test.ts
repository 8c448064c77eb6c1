/** A test or a suite, as both runners keep it. */
interface Task {
  name: string;
  type?: string;
  suite?: Task;
  parent?: Task;
  /** Of Vitest's task for a file, and of nothing else. */
  filepath?: string;
}

type Globals = Record<PropertyKey, { current?: Task; currentlyRunningTest?: Task | null } | undefined>;

const { ownKeys } = Reflect;

let running: (() => Task | null | undefined) | undefined;
let latest: { task: Task; name: string } | undefined;

/** From now on, `currentTest` asks the runner that lives in this context. */
export function watchTests(context: object): void {
  const globals = context as Globals;
  let jest: PropertyKey | undefined;
  running = () => {
    const task = globals.__vitest_worker__?.current;
    if (task) return task.type === 'test' ? task : undefined;
    jest ??=
      ownKeys(globals).find((key) => typeof key === 'symbol' && key.description === 'JEST_STATE_SYMBOL') ??
      '';
    return globals[jest]?.currentlyRunningTest;
  };
}

/** The test that Jest or Vitest is running, as `suite > test`. Of concurrent tests it is the latest to start. */
export function currentTest(): string | undefined {
  const task = running?.();
  if (!task) return undefined;
  if (latest?.task === task) return latest.name;
  let { name } = task;
  for (let suite = task.suite ?? task.parent; suite; suite = suite.suite ?? suite.parent)
    if (suite.name && !suite.filepath && suite.name !== 'ROOT_DESCRIBE_BLOCK')
      name = `${suite.name} > ${name}`;
  latest = { task, name };
  return name;
}
