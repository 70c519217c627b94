import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { serverRoot, useServerEvent, type Schemas } from '@/kit';
import { remember, type History, type Loot } from './compare';

type SoFar = Schemas['LootSoFar'];

const maxHistories = 20;
const topics = ['scripts', 'session', 'client'];

/** By query. They outlive the view, so that a save made while looking at the source is still compared. */
const useHistories = create<ReadonlyMap<string, History>>(() => new Map());

function setHistory(query: string, history: History): void {
  const others = [...useHistories.getState()].filter(([key]) => key !== query).slice(1 - maxHistories);
  useHistories.setState(new Map([...others, [query, history]]), true);
}

export interface Hunt extends SoFar {
  /** The result from before the last save that changed it. */
  before?: Loot;
  forgetBefore: () => void;
  retry: () => void;
}

/** Follows the kills that a query asks for, and again after each save. */
export function useLoot(params: Record<string, string>): Hunt {
  const query = new URLSearchParams(params).toString();
  const [round, setRound] = useState(0);
  const [heard, setHeard] = useState<{ query: string; round: number; soFar: SoFar; isRerun: boolean }>();
  const history = useHistories((all) => all.get(query));
  const retry = () => setRound((n) => n + 1);
  useServerEvent<Schemas['Change']>('changed', ({ topic }) => topics.includes(topic) && retry());

  useEffect(() => {
    const stream = new EventSource(`${serverRoot}/api/loot?${query}`);
    const take = (soFar: SoFar) => {
      if (soFar.done) stream.close();
      if (soFar.done && soFar.loot) setHistory(query, remember(useHistories.getState().get(query), soFar.loot));
      setHeard((last) => {
        const isRerun = last?.query === query && (last.round !== round || last.isRerun);
        return { query, round, soFar: { facets: last?.soFar.facets, ...soFar }, isRerun };
      });
    };
    stream.addEventListener('loot', (event: MessageEvent<string>) => take(JSON.parse(event.data) as SoFar));
    stream.addEventListener('error', () => take({ done: true, error: 'The workbench broke off the kills.' }));
    return () => stream.close();
  }, [query, round]);

  const forgetBefore = () => history && setHistory(query, { latest: history.latest });
  if (heard?.query !== query) return { done: false, facets: heard?.soFar.facets, forgetBefore, retry };
  const whileRunning = heard.isRerun ? history?.latest : undefined;
  return { ...heard.soFar, before: heard.soFar.done ? history?.before : whileRunning, forgetBefore, retry };
}
