import { useEffect, useState } from 'react';
import { callGateway, gatewayPath } from './gateway';

export interface ShardEvent {
  n?: number;
  kind: string;
  time: string;
  [field: string]: unknown;
}

const mostEvents = 2000;
const historyLength = 500;
const drawMilliseconds = 200;
const retryMilliseconds = 1500;

/** The query that resumes after a stored event. By its time the gateway notices a restored database; a gap has none to check. */
const after = ({ n, time, kind }: ShardEvent) => (kind === 'bridge.gap' ? `since=${n}` : `since=${n}&sinceTime=${encodeURIComponent(time)}`);

/** The newest events of these kinds, newest first; undefined until the history has come. It resumes after a break. */
export function useFeed(kinds: string): { events?: ShardEvent[]; error?: unknown } {
  const [state, setState] = useState<{ kinds: string; events?: ShardEvent[]; error?: unknown }>({ kinds });
  useEffect(() => {
    const stop = new AbortController();
    const query = `kinds=${encodeURIComponent(kinds)}`;
    let events: ShardEvent[] = [];
    let arrived: ShardEvent[] = [];
    let resume: string | undefined;
    let socket: WebSocket | undefined;
    let retrying: number | undefined;

    const retry = () => {
      if (!stop.signal.aborted) retrying = window.setTimeout(() => void follow(), retryMilliseconds);
    };
    const follow = async () => {
      try {
        if (resume === undefined) {
          const history = await callGateway<{ events: ShardEvent[]; next: number }>(`/events?limit=${historyLength}&${query}`, { signal: stop.signal });
          events = history.events.reverse();
          resume = events[0] ? after(events[0]) : `since=${history.next}`;
          setState({ kinds, events });
        }
        stop.signal.throwIfAborted();
        socket = new WebSocket(`ws://${location.host}${gatewayPath}/feed?${resume}&${query}`);
        socket.onclose = retry;
        socket.onmessage = ({ data }: MessageEvent<string>) => {
          const event = JSON.parse(data) as ShardEvent;
          if (event.n !== undefined) resume = after(event);
          arrived.push(event);
        };
      } catch (error) {
        if (stop.signal.aborted) return;
        setState({ kinds, error });
        retry();
      }
    };
    // A busy shard sends far more often than the list is worth drawing.
    const drawing = setInterval(() => {
      if (arrived.length === 0) return;
      [events, arrived] = [arrived.reverse().concat(events).slice(0, mostEvents), []];
      setState({ kinds, events });
    }, drawMilliseconds);
    void follow();
    return () => {
      stop.abort();
      socket?.close();
      clearTimeout(retrying);
      clearInterval(drawing);
    };
  }, [kinds]);
  return state.kinds === kinds ? state : {};
}

/** What each kind says. {field} is that field of the event, or its name if it is a mobile or an item. */
const sentences: Record<string, string> = {
  'server.hello': '{shard} connected',
  'server.save': 'Saved {items} items and {mobiles} mobiles',
  'server.shutdown': 'The shard shut down',
  'server.crash': 'The shard crashed with {exception}',
  'bridge.down': 'The link to the shard ended',
  'bridge.error': '{message}',
  'player.login': '{player} logged in',
  'player.logout': '{player} logged out',
  'player.created': '{player} was created',
  'player.death': '{player} was killed by {killer}',
  'player.murdered': '{player} was murdered by {murderer}',
  'player.skill': '{player} raised {skill} to {base}',
  'player.fame': '{player}: fame from {old} to {new}',
  'player.karma': '{player}: karma from {old} to {new}',
  'player.quest': '{player} completed {quest}',
  'player.speech': '{player}: {text}',
  'creature.killed': '{player} killed {creature}',
  'gold.change': '{account}: gold from {old} to {new}',
  'vendor.trade': '{player} with {vendor}: {side} {item} at {unitPrice}',
  'vendor.sale': '{buyer} bought {item} from {owner} for {price}',
  'cheat.fastwalk': '{player} moved too fast',
  'audit.command': '{actor}: [{command} {arguments}',
  'audit.set': '{actor} set {property} of a {targetType} from {old} to {new}',
  'sweep.vitals': '{online} online',
  'house.decay': 'The house of {owner} went from {old} to {new}',
  'economy.supply': 'Players hold {total} gold',
  'link.requested': '{player} asked for a link code',
  'world.expired': '{type} of {run} expired: {outcome}',
};

function phrase(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return value.toLocaleString();
  if (Array.isArray(value)) return value.map(phrase).join(' ');
  const { name, type } = (value ?? {}) as { name?: string; type?: string };
  return [name, type].find(Boolean) ?? 'something';
}

const gapSentences: Record<string, string> = {
  queue: '{count} events were lost from the shard’s full queue',
  retention: '{count} events are no longer kept',
  stop: 'Events may have been lost when the shard stopped',
  restored: 'Events may have been lost: the gateway’s database was restored',
  error: 'An event was lost, since the plugin could not describe it',
  disabled: 'Events were not sent while the bridge was switched off',
};

export function describe(event: ShardEvent): string {
  const sentence = event.kind === 'bridge.gap' ? (gapSentences[String(event.reason)] ?? 'Events were lost ({reason})') : sentences[event.kind];
  return (sentence ?? '').replace(/\{(\w+)\}/g, (_, field: string) => phrase(event[field]));
}
