import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SeriesReply } from '../../replies.js';
import { FieldChart } from '../charts/field-chart.js';
import { LevelChart } from '../charts/level-chart.js';
import { address, note } from '../data/address.js';
import { encodeQuery, type Query } from '../data/api.js';
import { filterOf, refilter, scopeOf, UNPINNED } from '../data/filter.js';
import { useObservable } from '../data/observable.js';
import { connection } from '../data/pulse.js';
import { useLive } from '../data/use-live.js';
import { Link } from '../parts/link.js';
import { Complaint, HowToStart, NoneFound } from '../parts/notices.js';
import { plural } from '../parts/amounts.js';
import type { ViewProps } from '../shell/view.js';
import { Feed, type LineWindow } from './feed.js';
import { Filters } from './filters.js';
import { LineDetail } from './line-detail.js';
import { LineList } from './line-list.js';

export function LogsView({ place, overview }: ViewProps): VNode {
  const filter = filterOf(place);
  const selected = idOf(place.line);
  const feed = useMemo(
    () => new Feed(filter, idOf(place.at) ?? selected ?? 'end'),
    [encodeQuery(filter), address.value.visit],
  );
  useLayoutEffect(() => () => feed.close(), [feed]);
  const window = useObservable(feed.window);
  const following = useObservable(feed.following);
  const connected = useObservable(connection) === 'live';
  const series = useLive<SeriesReply>('series', { ...scopeOf(place), points: 180 }).data;
  // Whoever has gone back to the newest line has left the selected one, also after a reload.
  useEffect(() => void (feed.following.value && note(UNPINNED)), [following]);
  const [entering, setEntering] = useState(false);
  useEffect(
    () => void (window.loaded && window.lines.length === 0 && setEntering(false)),
    [window, entering],
  );

  // The old lines stay until the new ones have come, so that the list neither blinks nor loses the focus.
  const shown = useRef({ feed, window, following });
  if (window.loaded || window.complaint) shown.current = { feed, window, following };
  const { lines, loaded } = shown.current.window;

  if (overview.processes.length === 0) {
    return <HowToStart title="No logs yet">What it prints appears here at once.</HowToStart>;
  }
  const line = lines.find(({ id }) => id === selected);
  const parts = [...new Set(lines.flatMap(({ part }) => part ?? []))];
  const [names, labels] = [overview.processes.map(({ name }) => name), lines.map((one) => one.process_label)];
  const sources =
    place.process || place.run
      ? { kind: 'part' as const, names: place.part ? [] : parts.sort() }
      : { kind: 'process_label' as const, names: [...new Set([...names, ...labels])].sort() };
  const toggle = () => {
    note({ line: undefined });
    if (following) feed.following.set(false);
    else feed.jump('end');
  };
  return (
    <>
      <Filters place={place} overview={overview} onEnter={() => setEntering(true)} />
      {window.complaint && <Complaint text={window.complaint} />}
      <div class="volume" title="Lines over time, whatever the search. Click or drag to choose a period.">
        {series && series.lines_by_level.info.length > 0 && (
          <LevelChart series={series} height={76} only={place.level} onPeriod={refilter} />
        )}
      </div>
      {place.chart && <FieldChart field={place.chart} filter={filter} onPeriod={refilter} />}
      {lines.length > 0 ? (
        <LineList
          {...shown.current}
          selected={selected}
          sources={sources}
          onEntered={entering && window.loaded ? () => setEntering(false) : undefined}
        />
      ) : (
        <div class="scroller">{loaded && window.older === null && <NoLines place={place} />}</div>
      )}
      {line && <LineDetail line={line} filter={filter} />}
      <footer class="status-bar">
        <button class="button" onClick={toggle}>
          <i class={`dot ${following && connected ? 'running' : 'lost'}`} />
          {following ? 'Following' : 'Paused · Follow'}
        </button>
        <span role="status">{connected ? progressOf(window, filter) : ''}</span>
        <span class="keys wider">
          <kbd>↑↓</kbd> select <kbd>Enter</kbd> context <kbd>Home</kbd> oldest <kbd>End</kbd> follow
        </span>
      </footer>
    </>
  );
}

function NoLines({ place }: Pick<ViewProps, 'place'>): VNode {
  if (![place.q, place.where, place.part, place.level, place.since, place.until].some(Boolean)) {
    return <NoneFound title="Nothing printed yet">Lines appear here as soon as they are printed.</NoneFound>;
  }
  return (
    <NoneFound title="No lines match">
      New ones that do will appear here.{' '}
      <Link to={{ view: 'logs', process: place.process }}>Clear the filters</Link>
    </NoneFound>
  );
}

function progressOf(
  { lines, older, atEnd, loaded, complaint, readAs }: LineWindow,
  { query, where }: Query,
): string {
  const searching = Boolean(query || where);
  if (complaint) return '';
  if (!loaded || (lines.length === 0 && older !== null)) return searching ? 'Searching…' : 'Loading…';
  const more = older !== null || !atEnd ? ' and more' : '';
  return searching
    ? `${plural(lines.length, 'match', 'matches')}${more}${query && readAs ? ` · read as ${readAs}` : ''}`
    : '';
}

function idOf(text: string | undefined): number | undefined {
  return text && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}
