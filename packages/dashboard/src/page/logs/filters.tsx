import type { VNode } from 'preact';
import { changed, go, type Address, type Place } from '../data/address.js';
import { Chip, SearchBox, Select } from '../parts/controls.js';
import { moment } from '../parts/times.js';

const PERIODS: [string, string][] = [
  ['', 'Any time'],
  ['5m', 'Last 5 minutes'],
  ['15m', 'Last 15 minutes'],
  ['1h', 'Last hour'],
  ['24h', 'Last 24 hours'],
  ['7d', 'Last 7 days'],
  ['custom', 'From, to…'],
];
const LEVELS: [string, string][] = [
  ['', 'Any level'],
  ['error', 'Error'],
  ['warn', 'Warn'],
  ['info', 'Info'],
  ['debug', 'Debug'],
];
const MODES: [string, string][] = [
  ['', 'Auto'],
  ['literal', 'Literal'],
  ['fts', 'Boolean'],
  ['regex', 'Regex'],
];

/** Another filter gives other lines, so the place among the old ones is let go. */
const UNPINNED: Place = { line: undefined, at: undefined };

export function refilter(changes: Place): void {
  go(changed({ ...changes, ...UNPINNED }));
}

export function Filters({ place }: Pick<Address, 'place'>): VNode {
  const custom = place.until !== undefined || /^\d{4}-/.test(place.since ?? '');
  const choosePeriod = (period: string) => {
    const since = period === 'custom' ? new Date(Date.now() - 3600_000).toISOString() : period;
    refilter({ since, until: undefined });
  };
  return (
    <div class="toolbar">
      <SearchBox label="Search logs" reset={UNPINNED} />
      <Select
        label="Search mode"
        value={place.mode ?? ''}
        options={MODES}
        onChange={(mode) => refilter({ mode })}
      />
      <Select
        label="Level"
        value={place.level ?? ''}
        options={LEVELS}
        onChange={(level) => refilter({ level })}
      />
      <Select
        label="Period"
        value={custom ? 'custom' : (place.since ?? '')}
        options={PERIODS}
        onChange={choosePeriod}
      />
      {custom && <TimeInput label="From" value={place.since} onChange={(since) => refilter({ since })} />}
      {custom && <TimeInput label="To" value={place.until} onChange={(until) => refilter({ until })} />}
      {place.run && <Chip text={`run ${place.run}`} without={{ run: undefined }} />}
    </div>
  );
}

function TimeInput(props: { label: string; value?: string; onChange(value?: string): void }): VNode {
  const time = new Date(props.value ?? NaN);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 19);
  return (
    <input
      type="datetime-local"
      step={1}
      aria-label={props.label}
      title={local ? `${props.label} ${moment(time.getTime())}` : props.label}
      // Left alone while it is being edited: a half-typed time has no value.
      defaultValue={local ?? ''}
      ref={(input) => void (input && input !== document.activeElement && (input.value = local ?? ''))}
      onChange={({ currentTarget }) => props.onChange(new Date(currentTarget.value).toJSON() ?? undefined)}
    />
  );
}
