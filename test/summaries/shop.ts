import { execFileSync } from 'node:child_process';
import { sandbox } from '../support/apps.js';

/** A sandbox whose working folder is a git repository, with a program that can be broken and mended. */
export function shop() {
  const box = sandbox();
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false'];
  const env = Object.fromEntries(Object.entries(box.env).filter(([name]) => !name.startsWith('GIT_')));
  const git = (...args) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: box.cwd, env })
      .toString()
      .trim();
  const commit = (subject) => {
    git('add', '-A');
    git('commit', '-qm', subject);
    return git('rev-parse', 'HEAD');
  };
  const run = (source, name = 'api') => {
    box.write('src/orders.js', source);
    // Runs of one command are one process, whatever their names, so another process gets an argument.
    return box.log([name, process.execPath, 'src/orders.js', ...(name === 'api' ? [] : [name])]);
  };
  git('init', '-q', '--initial-branch=main');
  box.write('package.json', '{"name": "shop"}');
  commit('Start the shop');
  return { ...box, git, commit, run };
}

export const PASSES = 'console.log("ready");';

export function throws(message, line = 1) {
  return `${'\n'.repeat(line - 1)}function findOrder() { throw new TypeError(${JSON.stringify(message)}); }\nfindOrder();`;
}
