import { mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { profileOf, snapOf } from './profile.js';

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'profile-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

it("keeps a snap's profile in that snap's own folder, and any other with the user's state", () => {
  const HOME = folder();
  const profile = profileOf('/shop', { HOME, XDG_STATE_HOME: join(HOME, '.state') }, 'chromium');
  expect(dirname(profile)).toBe(join(HOME, 'snap/chromium/common/console-logger/browser'));
  expect(statSync(profile).mode & 0o777).toBe(0o700);
  expect(dirname(profileOf('/shop', { HOME }, undefined))).toBe(
    join(HOME, '.local/state/console-logger/browser'),
  );
});

it('knows a snap by its link or by the script that starts it', () => {
  const bin = folder();
  const at = (name) => join(bin, name);
  writeFileSync(at('snap'), '');
  symlinkSync(at('snap'), at('chromium'));
  symlinkSync('chromium', at('mine'));
  writeFileSync(
    at('ubuntu'),
    '#!/bin/sh\nif ! [ -x /snap/bin/chromium ]; then exit 1; fi\nexec /snap/bin/chromium "$@"\n',
  );
  writeFileSync(at('debian'), '#!/bin/sh\n# Not /snap/bin/chromium\nexec /usr/lib/chromium/chromium "$@"\n');
  for (const name of ['chromium', 'mine', 'ubuntu']) expect(snapOf(at(name)), name).toBe('chromium');
  for (const name of ['debian', 'missing']) expect(snapOf(at(name)), name).toBeUndefined();
});
