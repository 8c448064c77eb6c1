import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { onPath, project } from './project.js';

const RULES = 'lint.select = ["F"]\n';

describe.runIf(onPath('ruff'))('ruff', () => {
  function withRuff(files) {
    const app = project({
      'ruff.toml': RULES,
      'ok.py': 'a = 1\n',
      '-bad.py': 'import os\nprint(b)\n',
      ...files,
    });
    app.installProgram('ruff');
    return app;
  }

  it('tells clean files from findings, and leaves the project as it was whatever the config says', async () => {
    const app = withRuff({
      'ruff.toml': `fix = true\nfix-only = true\n${RULES}`,
      'broken.py': '\ndef f(:\n',
    });
    const before = app.entries();
    expect((await app.lint({ files: ['ok.py'] })).exit_code).toBe(0);
    expect((await app.lint({ files: ['-bad.py'] })).found).toEqual(['-bad.py:1 F401', '-bad.py:2 F821']);
    expect(await app.lint({ files: ['broken.py'] })).toMatchObject({ exit_code: 1, isError: false });
    expect(app.read('-bad.py')).toContain('import os');
    expect(app.entries()).toEqual(before);
  });

  it('fixes', async () => {
    const reply = await withRuff().lint({ files: ['.'], fix: true });
    expect(reply).toMatchObject({ fixed_files: ['-bad.py'], found: ['-bad.py:1 F821'] });
  });

  it('takes config_path, names excluded files, and could not run with a broken config', async () => {
    const app = withRuff({
      'lax.toml': 'exclude = ["ok.py"]\nlint.select = ["F821"]\n',
      'bad.toml': 'nonsense = 1\n',
    });
    expect(await app.lint({ files: ['-bad.py', 'ok.py'], config_path: 'lax.toml' })).toMatchObject({
      found: ['-bad.py:2 F821'],
      skipped: [{ file_path: 'ok.py', reason: 'ignored by ruff' }],
    });
    const reply = await app.lint({ files: ['ok.py'], config_path: 'bad.toml' });
    expect(reply).toMatchObject({ isError: true, text: expect.stringContaining('nonsense') });
  });

  it('skips a file under lint.exclude', async () => {
    const app = withRuff({ 'ruff.toml': `${RULES}lint.exclude = ["-bad.py"]\n` });
    for (const files of [['-bad.py'], ['-bad.py', 'ok.py']]) {
      expect(await app.lint({ files })).toMatchObject({
        totals: { files_checked: files.length - 1 },
        skipped: [{ file_path: '-bad.py', reason: 'ignored by ruff' }],
      });
    }
  });

  it("finds the copy in a package's virtual environment", async () => {
    const app = project({ 'api/ruff.toml': RULES, 'api/src/a.py': 'import os\n' });
    app.installProgram('ruff', join(app.cwd, 'api/.venv/bin'));
    expect((await app.lint({ files: ['api'] })).found).toEqual(['api/src/a.py:1 F401']);
  });
});
