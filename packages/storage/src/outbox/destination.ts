import { hostname } from 'node:os';
import { InputError } from '@console-mcp/core';

type Env = Readonly<Record<string, string | undefined>>;

/** Where runs and summaries are sent, and under which name. */
export interface Destination {
  /** The address without its credentials, a space, and the prefix of the indices. */
  cluster: string;
  host: string;
}

const MAX_HOST_CHARS = 200;
/** GitHub Actions, GitLab, CircleCI, Buildkite, Azure Pipelines, Travis and Jenkins. */
const JOB_VARIABLES = 'GITHUB_JOB CI_JOB_NAME CIRCLE_JOB BUILDKITE_LABEL AGENT_JOBNAME TRAVIS_JOB_NAME'.split(
  ' ',
);

/** Undefined unless `CONSOLE_OPENSEARCH_URL` is set. No message shows the address, which may hold a password. */
export function destinationFromEnv(env: Env): Destination | undefined {
  const address = env.CONSOLE_OPENSEARCH_URL?.trim();
  if (!address) return undefined;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError('CONSOLE_OPENSEARCH_URL is not an address such as https://logs.example.com:9200.');
  const prefix = env.CONSOLE_OPENSEARCH_PREFIX?.trim() || 'console-mcp';
  if (!/^[a-z\d][a-z\d_-]{0,99}$/.test(prefix))
    throw new InputError('CONSOLE_OPENSEARCH_PREFIX takes up to 100 lower-case letters, digits, - and _.');
  const job = JOB_VARIABLES.map((name) => env[name]).find(Boolean) ?? (env.JENKINS_URL && env.JOB_NAME);
  const host = env.CONSOLE_HOST?.trim() || job || hostname();
  if (host === '*' || host.length > MAX_HOST_CHARS)
    throw new InputError(`CONSOLE_HOST takes a name of up to ${MAX_HOST_CHARS} characters, other than *.`);
  return { cluster: `${url.origin}${url.pathname.replace(/\/+$/, '')} ${prefix}`, host };
}
