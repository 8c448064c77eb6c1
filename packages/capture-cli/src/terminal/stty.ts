import { spawnSync } from 'node:child_process';

/** Reads or changes the settings of a terminal, for which Node has no call. */
export function stty(fd: number, setting: string): string {
  const env = { PATH: `/bin:/usr/bin:${process.env.PATH ?? ''}`, LC_ALL: 'C' };
  return spawnSync('stty', [setting], { stdio: [fd, 'pipe', 'ignore'], env, encoding: 'utf8' }).stdout ?? '';
}
