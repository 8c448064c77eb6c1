import { findScript, type Found } from './elements.js';
import { pathOf, type Step, type Trail } from './trails.js';
import { Stuck, type Visit } from './visit.js';

/** How long a settled page has to show an element or an effect, unless it had longer the first time. */
const PATIENCE_MS = 3000;
/** We wait for an error so many times as long as it took to come. */
const WAIT_FACTOR = 1.5;
/** What the end of an order needs. */
const RESERVE_MS = 1500;
const LOGIN_PATH = /\b(?:log|sign)[-_]?[io]n\b|\bauth\b/i;
const ASKS_PASSWORD = `[...document.querySelectorAll('[type=password]')].some((it) => it.checkVisibility())`;

/** Makes a trail's steps in a tab that has just loaded its page. It throws `Stuck` unless all goes as it did then. */
export async function replay(
  visit: Visit,
  trail: Trail,
  errorTime: number,
  onStep: (index: number) => void,
): Promise<void> {
  let madeAt = Date.now();
  let askedPassword: boolean | undefined;
  for (const [index, step] of trail.steps.entries()) {
    onStep(index);
    if (step.type !== 'load') {
      const giveUpAt = madeAt + Math.max(PATIENCE_MS, step.time - trail.steps[index - 1]!.time);
      await visit.until(() => elsewhere(visit, step.url), giveUpAt);
      askedPassword = await visit.evaluate(ASKS_PASSWORD);
      await (step.type === 'click' ? click(visit, step, giveUpAt) : travel(visit, step));
      madeAt = Date.now();
    }
    const endedAt = trail.steps[index + 1]?.time ?? errorTime;
    await visit.until(() => missingEffect(visit, step), madeAt + Math.min(endedAt - step.time, 10_000));
    await visit.until(() => visit.traffic.unsettled());
  }

  await outwait(visit, madeAt, errorTime - trail.since);
  const last = trail.steps.at(-1)!;
  const problem = elsewhere(visit, trail.url);
  if (!problem) return;
  // A button that now works may well lead on, as from /cart to /thanks. A link must lead where it did.
  const isForm = last.effects.some((effect) => effect.startsWith('send '));
  const mayLeadOn = isForm || (last.type === 'click' && last.url === trail.url);
  const isLogin =
    LOGIN_PATH.test(pathOf(visit.tab.trail?.url ?? '')) ||
    (!askedPassword && (await visit.evaluate(ASKS_PASSWORD)));
  if (isLogin) throw new Stuck(`${problem}, and seems to want a login`);
  if (!mayLeadOn || !visit.tab.trail) throw new Stuck(problem);
}

async function click(
  visit: Visit,
  { locator, effects }: Step & { type: 'click' },
  giveUpAt: number,
): Promise<void> {
  let point: Found['point'];
  await visit.until(
    async () => {
      const found = await visit.evaluate<Found>(findScript(locator));
      if (!found?.point) return found?.problem ?? 'it is not on the page';
      // Some buttons show only under the mouse, and some move away from it.
      const isStill = found.point.x === point?.x && found.point.y === point.y;
      point = found.point;
      if (!isStill) await visit.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
      return found.problem ?? (isStill ? undefined : 'it keeps moving');
    },
    Math.max(giveUpAt, Date.now() + PATIENCE_MS),
  );

  visit.beginStep(effects);
  for (const type of ['mousePressed', 'mouseReleased'] as const)
    await visit.send('Input.dispatchMouseEvent', { type, ...point!, button: 'left', clickCount: 1 });
  const missed = (): string | undefined =>
    visit.noticed.has(`click ${locator.tag}`) ? undefined : 'the click did not reach it';
  await visit.until(missed, Date.now());
}

async function travel(visit: Visit, { delta, effects }: Step & { type: 'history' }): Promise<void> {
  const { entries, currentIndex } = await visit.send('Page.getNavigationHistory');
  const entry = entries[currentIndex + delta];
  if (!entry?.url.startsWith('http')) throw new Stuck('it goes to a page from before the load');
  visit.beginStep(effects);
  await visit.send('Page.navigateToHistoryEntry', { entryId: entry.id });
}

/** Gives the error the time to come again. */
async function outwait(visit: Visit, madeAt: number, tookMs: number): Promise<void> {
  const end = Math.min(madeAt + tookMs * WAIT_FACTOR, visit.deadline - RESERVE_MS);
  if (end < madeAt + tookMs * 1.1 && Date.now() < madeAt + tookMs * WAIT_FACTOR)
    throw new Stuck(
      `the error came ${Math.ceil(tookMs / 1000)}s after it, and the timeout is too short to wait so long`,
    );
  await visit.until(() => (Date.now() < end ? 'the error might still have come' : visit.traffic.unsettled()));
}

function missingEffect({ noticed }: Visit, { effects }: Step): string | undefined {
  const missing = effects.find((effect) => !noticed.has(effect));
  const hint = missing?.startsWith('submit') ? ' (a field may be empty or invalid)' : '';
  return missing && `this time it did not ${missing}${hint}`;
}

/** The port may have changed, and a page may add to its query. */
function elsewhere({ tab }: Visit, expected: string): string | undefined {
  if (!tab.trail) return 'the tab has left the app';
  const [now, then] = [new URL(tab.trail.url), new URL(expected)];
  const routeOf = ({ pathname, hash }: URL): string => pathname + hash.replace(/^#\/?$/, '');
  const hasQuery = [...then.searchParams].every(([name, value]) => now.searchParams.has(name, value));
  if (routeOf(now) === routeOf(then) && hasQuery) return undefined;
  return `the page is at ${pathOf(now.href)} instead of ${pathOf(expected)}`;
}
