// The server's event stream: one connection, shared by every listener.
import type { Query } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { queryClient, type Schemas } from './api';

// Loading the page traded the token for a cookie, so the address need not show it.
window.history.replaceState(window.history.state, '', `/${window.location.hash}`);

const stream = new EventSource('/api/events');

/** Whether the stream is up. The browser reconnects by itself. */
export const useConnected = create<boolean>(() => true);

/** Calls the handler with the data of each server event of this name, for as long as the component is shown. */
export function useServerEvent<Data = unknown>(name: string, handler: (data: Data) => void): void {
  const handle = useEffectEvent((event: MessageEvent<string>) => handler(JSON.parse(event.data) as Data));
  useEffect(() => {
    const listener = (event: MessageEvent<string>) => handle(event);
    stream.addEventListener(name, listener);
    return () => stream.removeEventListener(name, listener);
  }, [name]);
}

/** Asks again for what is shown. An answer already on its way may be older than the change, so it is dropped. */
async function refresh(): Promise<void> {
  await queryClient.cancelQueries();
  // An answer that is not on show would come back out of date for a moment, with lines that no longer fit.
  queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  await queryClient.invalidateQueries();
}

/** The queries that were on their way when something changed. */
const overtaken = new WeakSet<Query>();

/** Like refresh, but lets slow work finish. An answer that may be older than the change is shown, and then asked for again. */
function refreshPatiently(): void {
  for (const query of queryClient.getQueryCache().findAll({ fetchStatus: 'fetching' })) overtaken.add(query);
  void queryClient.invalidateQueries({}, { cancelRefetch: false });
}

function askAgainIfOvertaken(query: Query): void {
  if (query.state.fetchStatus !== 'idle' || !overtaken.delete(query)) return;
  // The query is still winding up its last fetch.
  setTimeout(() => void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true }));
}

/** The work under way, and work that failed, by id. */
export const useTasks = create<ReadonlyMap<number, Schemas['Progress']>>(() => new Map());

/** Records the state of a task. One that finished well is forgotten. */
export function updateTask(task: Schemas['Progress']): void {
  const tasks = new Map(useTasks.getState()).set(task.id, task);
  if (task.finished && !task.error) tasks.delete(task.id);
  useTasks.setState(tasks, true);
}

/** Keeps every query true to the files. */
export function connectEvents(): void {
  queryClient.getQueryCache().subscribe(({ query }) => askAgainIfOvertaken(query as Query));
  stream.addEventListener('progress', (event: MessageEvent<string>) => updateTask(JSON.parse(event.data) as Schemas['Progress']));
  stream.addEventListener('changed', (event: MessageEvent<string>) => {
    const { topic } = JSON.parse(event.data) as Schemas['Change'];
    if (topic === 'session' || topic === 'scripts') void refresh();
    else refreshPatiently();
  });
  stream.addEventListener('error', () => {
    useConnected.setState(false);
    useTasks.setState(new Map(), true);
  });
  stream.addEventListener('open', () => {
    // Changes were not heard until now, so whatever has been asked may be out of date.
    if (useConnected.getState()) refreshPatiently();
    else void refresh();
    useConnected.setState(true);
  });
}
