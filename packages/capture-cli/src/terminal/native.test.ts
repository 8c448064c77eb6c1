import { familySync } from 'detect-libc';
import { expect, it, vi } from 'vitest';
import { loadPty } from './native.js';

vi.mock('detect-libc', { spy: true });

it('loads the binary, but not with musl', () => {
  expect(loadPty().start).toBeTypeOf('function');
  vi.mocked(familySync).mockReturnValueOnce('musl');
  expect(loadPty).toThrow('no binary for musl');
});
