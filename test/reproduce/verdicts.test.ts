import { expect, it, onTestFinished, vi } from 'vitest';
import { closedPort } from '../support/mongod.js';
import { startPostgres } from '../support/postgres.js';
import { APPS } from './apps.js';
import { project } from './support.js';

for (const [name, app] of Object.entries(APPS))
  it.runIf(app.isThere)(
    `checks the fix in ${name} in one call, and no other edit`,
    { timeout: 400_000 },
    async () => {
      const PORT = String(await closedPort());
      const database = app.needsPostgres && (await startPostgres());
      if (database) onTestFinished(database.stop);
      const box = await project({ '.gitignore': 'node_modules\n.next\n__pycache__\n', ...app.files });
      app.prepare?.(box.cwd);
      Object.assign(box.env, {
        PORT,
        DATABASE: database?.url,
        NODE_ENV: 'development',
        NEXT_TELEMETRY_DISABLED: '1',
      });
      const { output } = box.wrap(...app.command.map((word) => (word === 'PORT' ? PORT : word)));
      await vi.waitFor(
        () => expect(output.stdout + output.stderr).toMatch(app.up ?? /listening|ready/i),
        120_000,
      );
      await app.provoke(`http://127.0.0.1:${PORT}`);
      const { fingerprint: error } = await box.error(app.error);
      if (app.needsConfirm)
        await vi.waitFor(
          async () => expect(await box.reproduce({ error })).toMatch(/^nothing was sent.*POST/),
          30_000,
        );

      for (const [edit, [from, to]] of Object.entries(app.edits)) {
        box.write(app.file, app.files[app.file].replace(from, to));
        const reply = await box.server.json('reproduce', {
          error,
          confirm: app.needsConfirm,
          timeout_seconds: 45,
        });
        const planted = [...reply.errors, ...(reply.gone ?? [])].filter(
          ({ fingerprint }) => fingerprint === error,
        );
        expect(reply.repeat.state, edit).toBe('done');
        expect(planted, edit).toMatchObject([
          edit === 'comment' ? { status: 'recurring' } : { checked: edit === 'fix' },
        ]);
      }
      const { errors, unrecognised } = await box.server.json('get_recent_errors', {});
      expect(errors).toMatchObject([{ checked: true }, { checked: true }]);
      expect(unrecognised).toBeUndefined();
    },
  );
