import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OverviewReply } from '../../replies.js';
import type { Address } from '../data/address.js';
import { conditions, FIELDS_MODE, refilter, UNPINNED, withoutCondition } from '../data/filter.js';
import { Chip, PartChip, SearchBox, Select } from '../parts/controls.js';
import { RestartButton } from '../processes/restart-button.js';
import { TimeInput } from './time-input.js';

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
  [FIELDS_MODE, 'Fields'],
];

interface Props {
  place: Address['place'];
  overview: OverviewReply;
  /** The user wants to go from the search box into the results. */
  onEnter?(): void;
  /** Stands in place of the run's chip. */
  runChoice?: VNode;
}

export function Filters({ place, overview, onEnter, runChoice }: Props): VNode {
  // Both times may be empty for a while.
  const [edited, setEdited] = useState(false);
  const custom = place.until !== undefined || (place.since ? /^\d{4}-/.test(place.since) : edited);
  const choosePeriod = (period: string) => {
    const hourAgo = new Date(Math.floor(Date.now() / 1000 - 3600) * 1000).toISOString();
    setEdited(false);
    refilter({ since: period === 'custom' ? hourAgo : period, until: undefined });
  };
  const time = (label: string, name: 'since' | 'until') => (
    <TimeInput
      label={label}
      value={place[name]}
      onChange={(value) => {
        setEdited(true);
        refilter({ [name]: value });
      }}
    />
  );
  const run = overview.processes.find(({ name }) => name === place.process);
  return (
    <div class="toolbar">
      <SearchBox
        label="Search logs"
        hint={place.mode === FIELDS_MODE ? 'status>=500 duration_ms>1000' : undefined}
        reset={UNPINNED}
        onEnter={onEnter}
      />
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
      {custom && time('From', 'since')}
      {custom && time('To', 'until')}
      {runChoice ?? (place.run && <Chip text={`run ${place.run}`} without={{ run: undefined }} />)}
      <PartChip />
      {conditions().map((condition) => (
        <Chip key={condition} text={condition} without={withoutCondition(condition)} />
      ))}
      {place.chart && <Chip text={`chart of ${place.chart}`} without={{ chart: undefined }} />}
      {run && <RestartButton key={run.name} run={run} runId={place.run ? Number(place.run) : undefined} />}
    </div>
  );
}
