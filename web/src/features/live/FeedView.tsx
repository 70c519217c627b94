import { useState } from 'react';
import { create } from 'zustand';
import {
  CopyButton,
  count,
  Empty,
  ErrorState,
  FilterBox,
  href,
  Link,
  Loading,
  matcher,
  Section,
  setParams,
  useParam,
  ViewHeader,
  VirtualList,
} from '@/kit';
import { ConnectionSection, WithGateway } from './Connection';
import { describe } from './describe';
import { useFeed, type ShardEvent } from './events';

const useSelected = create<{ event?: ShardEvent }>(() => ({}));

// Vitals come every few seconds, and would bury the rest.
const quietKind = 'sweep.vitals';

export function FeedView() {
  return <WithGateway>{({ kinds }) => <Feed allowed={kinds} />}</WithGateway>;
}

function Feed({ allowed }: { allowed: string[] }) {
  const kind = useParam('kind');
  const text = useParam('q');
  const feed = useFeed(kind || allowed.filter((other) => other !== quietKind).join(','));
  const [paused, setPaused] = useState<ShardEvent[]>();
  const selected = useSelected((state) => state.event);
  const matches = matcher(text);
  const shown = (paused ?? feed.events)?.filter((event) => text === '' || matches(`${event.kind} ${describe(event)}`));
  const families = [...new Set(allowed.map((name) => name.split('.')[0]))];
  return (
    <>
      <ViewHeader title="Feed" subtitle={shown && `${count(shown.length, 'event')}, newest first`}>
        <select
          aria-label="Kind of event"
          value={kind}
          onChange={(event) => {
            setPaused(undefined);
            setParams({ kind: event.target.value || null });
          }}
        >
          <option value="">Every kind but vitals</option>
          {families.map((family) => (
            <optgroup key={family} label={family}>
              {[`${family}.*`, ...allowed.filter((name) => name.startsWith(`${family}.`))].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </optgroup>
          ))}
        </select>
        <FilterBox label="Filter events" value={text} onChange={(q) => setParams({ q: q || null })} />
        <button
          type="button"
          className="button"
          aria-pressed={paused !== undefined}
          onClick={() => setPaused(paused ? undefined : feed.events)}
        >
          Pause
        </button>
      </ViewHeader>
      {feed.error ? (
        <ErrorState error={feed.error} />
      ) : !shown ? (
        <Loading />
      ) : shown.length === 0 ? (
        <Empty title="No events">They appear here as they happen.</Empty>
      ) : (
        <VirtualList
          label="Events"
          items={shown}
          resetKey={kind + text}
          onOpen={(event) => useSelected.setState({ event })}
        >
          {(event) => (
            <span className={event === selected ? 'live-event chosen' : 'live-event'}>
              <time className="soft mono" dateTime={event.time} title={event.time}>
                {new Date(event.time).toLocaleTimeString([], { hour12: false })}
              </time>
              <span className="soft mono clip">{event.kind}</span>
              <span className="clip">{describe(event)}</span>
            </span>
          )}
        </VirtualList>
      )}
    </>
  );
}

export function FeedInspect() {
  const event = useSelected((state) => state.event);
  const json = JSON.stringify(event, null, 2);
  const player = event?.player as { serial: number; name: string } | undefined;
  return (
    <>
      <ConnectionSection />
      {event && (
        <Section title="Event" actions={<CopyButton text={json} />}>
          {player && <Link to={href('/live/character', { serial: player.serial })}>{player.name}</Link>}
          <pre className="live-json">{json}</pre>
        </Section>
      )}
    </>
  );
}
