/** The clients that run the agent's commands in a sandbox, each with a variable that it sets there. */
const SANDBOXES = [
  { variable: 'CODEX_THREAD_ID', client: 'codex', setting: 'sandbox_workspace_write.writable_roots' },
  { variable: 'SANDBOX_RUNTIME', client: 'claude-code', setting: 'sandbox.filesystem.allowWrite' },
];

/** In a sandbox another folder is bad advice for a store that cannot be written: the server would not read it. */
export function withSandboxAdvice(reason: string, env: NodeJS.ProcessEnv): string {
  const sandbox = SANDBOXES.find(({ variable }) => env[variable]);
  if (!sandbox) return reason;
  return reason.replace(
    'Set CONSOLE_LOG_DIR to a folder you own.',
    `The sandbox must have that folder in ${sandbox.setting}. Ask the user to run: console-mcp install ${sandbox.client} --allow-store`,
  );
}
