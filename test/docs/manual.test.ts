import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { browserTest, withBrowser } from '../browser/support.js';
import { ROOT, sandbox } from '../support/apps.js';
import { followGuide } from './guide.js';

// The guide for a team is followed where a cluster runs, in test/team.
it.each([
  'README.md',
  ...['get-started', 'fix-a-crash', 'slow-service', 'failing-test', 'hang-or-wrong-value'].map(
    (name) => `docs/${name}.md`,
  ),
])('gives the replies that %s shows', (page) => followGuide(page, sandbox()), 120_000);

browserTest('gives the replies that docs/web-app.md shows', () =>
  followGuide('docs/web-app.md', withBrowser()),
);

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

it('is short', () => {
  const words = PAGES.filter((page) => page !== 'docs/tools.md').flatMap((page) => read(page).match(/\S+/g));
  expect(words.length).toBeLessThan(13_000);
});

it('links only to files and headings that exist', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, '')
      .replaceAll(' ', '-');
  for (const page of [...PAGES, 'CONTRIBUTING.md', 'packages/core/src/errors/README.md']) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(join(ROOT, target)), `${page} ${link}`).toBe(true);
      if (anchor)
        expect(
          read(target)
            .match(/^#+ .*/gm)
            .map(anchorOf),
          `${page} ${link}`,
        ).toContain(anchor);
    }
  }
});
