import { useEffect, useState } from 'react';
import { callGateway, gatewayPath } from './gateway';

export interface ShardEvent {
  n?: number;
  kind: string;
  time: string;
  [field: string]: unknown;
}

const maxEvents = 2000;
const historyLength = 500;
const drawMilliseconds = 200;
const retryMilliseconds = 1500;

/**
 * The query that resumes after a stored event. The gateway uses the time to detect a restored database; a gap has no
 * usable time.
 */
const after = ({ n, time, kind }: ShardEvent) =>
  kind === 'bridge.gap' ? `since=${n}` : `since=${n}&sinceTime=${encodeURIComponent(time)}`;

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
          const path = `/events?limit=${historyLength}&${query}`;
          const history = await callGateway<{ events: ShardEvent[]; next: number }>(path, { signal: stop.signal });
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
    // Batch the updates, since a busy shard sends events faster than the list should redraw.
    const drawing = setInterval(() => {
      if (arrived.length === 0) return;
      events = arrived.reverse().concat(events).slice(0, maxEvents);
      arrived = [];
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
