import {
  Badge,
  count,
  Empty,
  FilterBox,
  href,
  Loaded,
  matcher,
  navigate,
  Segmented,
  useLocation,
  useParam,
  useRestoredState,
  VirtualList,
  type Schemas,
} from '@/kit';
import { ConnectionBadge } from './Connection';
import { useCanQuery, useConnection, useGateway } from './gateway';

const views = [
  ['/live', 'Feed'],
  ['/live/events', 'World events'],
] as const;

export function LiveBrowse() {
  const path = useLocation((location) => location.path);
  const shard = useConnection().data?.status?.hello?.shard;
  const canQuery = useCanQuery('read');
  return (
    <>
      <div className="toolbar">
        <div className="row">
          <span className="grow clip">{shard}</span>
          <ConnectionBadge />
        </div>
        <Segmented<string> label="View" value={path} options={views} onChange={(to) => navigate(href(to))} />
      </div>
      {canQuery ? <Online /> : <Empty title="Who is online">They are listed here while the shard is connected.</Empty>}
    </>
  );
}

function Online() {
  const [filter, setFilter] = useRestoredState('live players', '');
  const selected = useParam('serial');
  const online = useGateway<Schemas['ProtocolOnline']>('/online', true);
  const matches = matcher(filter);
  return (
    <>
      <div className="toolbar">
        <FilterBox label="Filter players" value={filter} onChange={setFilter} />
      </div>
      <Loaded query={online}>
        {({ players }) => {
          const shown = players.filter(({ name }) => matches(name)).sort((a, b) => a.name.localeCompare(b.name));
          if (shown.length === 0) return <Empty title={players.length === 0 ? 'Nobody is online' : 'Nobody matches'} />;
          return (
            <VirtualList
              label="Players online"
              items={shown}
              resetKey={filter}
              isSelected={({ serial }) => String(serial) === selected}
              onOpen={({ serial }) => navigate(href('/live/character', { serial }))}
            >
              {({ name, staff }) => (
                <>
                  <span className="clip">{name}</span>
                  {staff && <Badge tone="warn">Staff</Badge>}
                </>
              )}
            </VirtualList>
          );
        }}
      </Loaded>
      <div className="pane-foot">{online.data && `${count(online.data.players.length, 'player')} online`}</div>
    </>
  );
}
