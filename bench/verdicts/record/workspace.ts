import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Place } from './launch.js';
import type { Files } from './recording.js';
import type { Subject } from './script.js';

const HOME = '/home/dev';

/** A home folder with the project in `app`, and the installed tools inside that. */
export class Workspace implements Place {
  readonly cwd: string;
  readonly env: Record<string, string>;
  private readonly home: string;

  constructor(
    private readonly tools: string,
    subject: Subject,
  ) {
    this.home = mkdtempSync(join(tools, 'home-'));
    this.cwd = join(this.home, 'app');
    mkdirSync(this.cwd);
    // Hard links, since Node follows a symbolic link and would print "../../node_modules".
    execFileSync('cp', ['-al', join(tools, 'node_modules'), this.cwd]);
    const path = [...(subject.path ?? []), 'node_modules/.bin'].map((folder) => join(this.cwd, folder));
    // Nothing else is inherited: CI, NO_COLOR and the like change what the tools print.
    this.env = {
      PATH: [...path, join(tools, '.venv/bin'), join(tools, 'go/bin'), process.env.PATH].join(':'),
      HOME: this.home,
      TMPDIR: join(this.home, 'tmp'),
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      ...subject.env,
    };
    this.clear();
  }

  /** Leaves the installed tools, and Go's build of its standard library. */
  clear(): void {
    empty(this.home, ['app', '.cache']);
    empty(this.cwd, ['node_modules']);
    rmSync(join(this.cwd, 'node_modules/.vite'), { recursive: true, force: true });
    mkdirSync(join(this.home, 'tmp'));
  }

  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.cwd, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path);
      else writeFileSync(path, content);
    }
  }

  /** Rewrites paths to those of a project in /home/dev/app. */
  relocate(text: string): string {
    return text
      .replaceAll(this.home, HOME)
      .replaceAll(join(this.tools, 'go'), '/usr/local/go')
      .replaceAll(this.tools, `${HOME}/app`);
  }

  remove(): void {
    rmSync(this.home, { recursive: true, force: true });
  }
}

function empty(folder: string, kept: string[]): void {
  for (const name of readdirSync(folder)) {
    if (!kept.includes(name)) rmSync(join(folder, name), { recursive: true, force: true });
  }
}
