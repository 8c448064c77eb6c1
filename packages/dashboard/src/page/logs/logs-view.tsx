import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { SeriesReply } from '../../replies.js';
import { LevelChart } from '../charts/level-chart.js';
import { address, note } from '../data/address.js';
import { encodeQuery } from '../data/api.js';
import { useObservable } from '../data/observable.js';
import { connection } from '../data/pulse.js';
import { useLive } from '../data/use-live.js';
import { Link } from '../parts/link.js';
import { Complaint, Empty, HowToStart } from '../parts/notices.js';
import { plural } from '../parts/amounts.js';
import type { ViewProps } from '../shell/view.js';
import { Feed, type LineWindow } from './feed.js';
import { Filters, refilter } from './filters.js';
import { LineDetail } from './line-detail.js';
import { LineList } from './line-list.js';

export function LogsView({ place, overview }: ViewProps): VNode {
  const scope = { process: place.process, run_id: place.run, since: place.since, until: place.until };
  const filter = { ...scope, query: place.q, mode: place.mode, level: place.level };
  const selected = idOf(place.line);
  const feed = useMemo(
    () => new Feed(filter, idOf(place.at) ?? selected ?? 'end'),
    [encodeQuery(filter), address.value.visit],
  );
  useLayoutEffect(() => () => feed.close(), [feed]);
  const window = useObservable(feed.window);
  const following = useObservable(feed.following);
  const connected = useObservable(connection) === 'live';
  const series = useLive<SeriesReply>('series', { ...scope, points: 180 }).data;

  // The old lines stay until the new ones have come, so that the list neither blinks nor loses the focus.
  const shown = useRef({ feed, window, following });
  if (window.loaded || window.complaint) shown.current = { feed, window, following };
  const { lines, loaded } = shown.current.window;

  if (overview.processes.length === 0) {
    return <HowToStart title="No logs yet">What it prints appears here at once.</HowToStart>;
  }
  const line = lines.find(({ id }) => id === selected);
  const names = place.process || place.run ? [] : overview.processes.map(({ name }) => name).sort();
  const toggle = () => {
    note({ line: undefined });
    if (following) feed.following.set(false);
    else feed.jump('end');
  };
  return (
    <>
      <Filters place={place} />
      {window.complaint && <Complaint text={window.complaint} />}
      <div class="volume" title="Lines over time, whatever the search. Click or drag to choose a period.">
        {series && series.lines_by_level.info.length > 0 && (
          <LevelChart series={series} height={76} only={place.level} onPeriod={refilter} />
        )}
      </div>
      {lines.length > 0 ? (
        <LineList {...shown.current} selected={selected} names={names} />
      ) : (
        <div class="scroller">{loaded && window.older === null && <NoLines place={place} />}</div>
      )}
      {line && <LineDetail line={line} />}
      <footer class="status-bar">
        <button class="button" onClick={toggle}>
          <i class={`dot ${following && connected ? 'running' : 'lost'}`} />
          {following ? 'Following' : 'Paused · Follow'}
        </button>
        <span role="status">{progressOf(window, place.q !== undefined)}</span>
        <span class="keys wider">
          <kbd>↑↓</kbd> select <kbd>Enter</kbd> context <kbd>Home</kbd> oldest <kbd>End</kbd> follow
        </span>
      </footer>
    </>
  );
}

function NoLines({ place }: Pick<ViewProps, 'place'>): VNode {
  if (![place.q, place.level, place.since, place.until].some(Boolean)) {
    return <Empty title="Nothing printed yet">Lines appear here as soon as they are printed.</Empty>;
  }
  return (
    <Empty title="No lines match">
      New ones that do will appear here.{' '}
      <Link to={{ view: 'logs', process: place.process }}>Clear the filters</Link>
    </Empty>
  );
}

function progressOf(
  { lines, older, atEnd, loaded, complaint, readAs }: LineWindow,
  searching: boolean,
): string {
  if (complaint) return '';
  if (!loaded || (lines.length === 0 && older !== null)) return searching ? 'Searching…' : 'Loading…';
  const more = older !== null || !atEnd ? ' and more' : '';
  return searching ? `${plural(lines.length, 'match', 'matches')}${more} · read as ${readAs}` : '';
}

function idOf(text: string | undefined): number | undefined {
  return text && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}
