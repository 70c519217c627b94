import { count, Empty, FilterBox, Icon, Loaded, Segmented, Thumbnail, useClient, VirtualList } from '@/kit';
import { idText, kinds, typeText, type Kind } from './kinds';
import { NeedsClient } from './NeedsClient';
import { clilocPage, select, setFilter, useFilter, useMatches, useSelection } from './state';

const bodyGroups = [
  ['MONSTER,SEA_MONSTER,ANIMAL,HUMAN', 'Creatures'],
  ['EQUIPMENT', 'Equipment'],
  ['', 'All'],
] as const;

export default function AssetBrowse({ kind }: { kind: Kind }) {
  const filter = useFilter(kind);
  return (
    <NeedsClient>
      <div className="toolbar">
        <FilterBox
          label={`Search ${kinds[kind].many}`}
          placeholder={kind === 'cliloc' ? 'Text or number' : 'Name, decimal or 0x id'}
          value={filter.q}
          onChange={(q) => setFilter(kind, { q })}
        />
        {(kind === 'static' || kind === 'land') && <FlagFilter kind={kind} />}
        {kind === 'body' && (
          <Segmented
            label="Type of body"
            value={filter.type.join()}
            options={bodyGroups}
            onChange={(types) => setFilter(kind, { type: types ? types.split(',') : [] })}
          />
        )}
        {kind === 'cliloc' && <LanguageFilter />}
      </div>
      <Rows kind={kind} />
    </NeedsClient>
  );
}

function FlagFilter({ kind }: { kind: Kind }) {
  const { flag, withArt } = useFilter(kind);
  const offered = (useClient().data?.flagNames ?? []).filter((name) => !flag.includes(name)).sort();
  return (
    <div className="row">
      <select
        className="flag-filter"
        aria-label="Filter by flag"
        value=""
        onChange={(event) => setFilter(kind, { flag: [...flag, event.target.value] })}
      >
        <option value="" hidden>
          Filter by flag…
        </option>
        {offered.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <label className="soft">
        <input
          type="checkbox"
          checked={withArt}
          onChange={(event) => setFilter(kind, { withArt: event.target.checked })}
        />{' '}
        With art
      </label>
      {flag.map((name) => (
        <button
          key={name}
          type="button"
          className="button small"
          aria-label={`Remove the filter ${name}`}
          onClick={() => setFilter(kind, { flag: flag.filter((other) => other !== name) })}
        >
          {name} <Icon name="close" />
        </button>
      ))}
    </div>
  );
}

function LanguageFilter() {
  const { language } = useFilter('cliloc');
  const languages = useClient().data?.languages ?? [];
  if (languages.every((code) => code === 'enu')) return null;
  return (
    <select
      aria-label="Language"
      value={language || 'enu'}
      onChange={(event) => setFilter('cliloc', { language: event.target.value })}
    >
      {[...new Set(['enu', ...languages])].map((code) => (
        <option key={code} value={code}>
          Cliloc.{code}
        </option>
      ))}
    </select>
  );
}

function Rows({ kind }: { kind: Kind }) {
  const { matches, resetKey } = useMatches(kind);
  const { id } = useSelection(kind);
  const { limit } = useFilter(kind);
  const { one, many, cell } = kinds[kind];
  const thumbnail = kind === 'body' || kind === 'multi' ? 44 : 32;
  return (
    <Loaded query={matches} label="Indexing the client…">
      {({ total, entries }) => (
        <>
          {total === 0 ? (
            <Empty title={`No ${many}`}>None in this client matches.</Empty>
          ) : (
            <VirtualList
              label={kinds[kind].tab}
              items={entries}
              resetKey={resetKey}
              rowHeight={cell ? thumbnail + 6 : undefined}
              isSelected={(entry) => entry.id === id}
              onOpen={(entry) => select(kind, entry.id)}
              onEnd={
                entries.length === limit && limit < total
                  ? () => setFilter(kind, { limit: Math.max(2 * limit, clilocPage) })
                  : undefined
              }
            >
              {(entry) => (
                <>
                  {cell && <Thumbnail {...entry} size={thumbnail} />}
                  <span className={entry.name ? 'clip grow' : 'clip grow soft'}>
                    {entry.name || `${typeText(entry.type) ?? one} ${entry.id}`}
                  </span>
                  <span className="mono soft">{idText(kind, entry.id)}</span>
                </>
              )}
            </VirtualList>
          )}
          <div className="pane-foot">{count(total, one, many)}</div>
        </>
      )}
    </Loaded>
  );
}
