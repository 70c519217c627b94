// The server's event stream: one connection, shared by every listener.
import type { Query } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { queryClient, type Schemas } from './api';
import { serverRoot } from './embedding';

let source: EventSource | undefined;
const stream = () => (source ??= new EventSource(`${serverRoot}/api/events`));

/** Whether the stream is up. The browser reconnects by itself. */
export const useConnected = create<boolean>(() => true);

/** Grows whenever the shard may have changed. A verdict holds only for the revision in which it was asked for. */
export const useRevision = create<number>(() => 0);

const outdate = () => useRevision.setState((revision) => revision + 1, true);

/** Calls the handler with the data of each server event of this name, for as long as the component is shown. */
export function useServerEvent<Data = unknown>(name: string, handler: (data: Data) => void): void {
  const handle = useEffectEvent((event: MessageEvent<string>) => handler(JSON.parse(event.data) as Data));
  useEffect(() => {
    const listener = (event: MessageEvent<string>) => handle(event);
    stream().addEventListener(name, listener);
    return () => stream().removeEventListener(name, listener);
  }, [name]);
}

/** Refetches every active query. Requests in flight are cancelled, since they may predate the change. */
async function refresh(): Promise<void> {
  await queryClient.cancelQueries();
  // Drop inactive queries, or they would briefly show stale line numbers when next used.
  queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  await queryClient.invalidateQueries();
}

/** The queries that were in flight when something changed. */
const staleInFlight = new WeakSet<Query>();

/** Like refresh, but lets requests in flight finish. Their results are shown and then refetched. */
function refreshAfterPending(): void {
  for (const query of queryClient.getQueryCache().findAll({ fetchStatus: 'fetching' })) staleInFlight.add(query);
  void queryClient.invalidateQueries({}, { cancelRefetch: false });
}

function refetchIfStale(query: Query): void {
  if (query.state.fetchStatus !== 'idle' || !staleInFlight.delete(query)) return;
  // Wait a tick, since the query has not yet finished its last fetch.
  setTimeout(() => void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true }));
}

/** The running and the failed background tasks, by id. */
export const useTasks = create<ReadonlyMap<number, Schemas['Progress']>>(() => new Map());

/** The progress of the running task that has a label, if there is one. */
export const useTask = (label: string) =>
  useTasks((tasks) => [...tasks.values()].findLast((task) => task.label === label && !task.finished));

/** Records the state of a task. One that succeeded is removed. */
export function updateTask(task: Schemas['Progress']): void {
  const tasks = new Map(useTasks.getState()).set(task.id, task);
  if (task.finished && !task.error) tasks.delete(task.id);
  useTasks.setState(tasks, true);
}

/** Opens the event stream, and refetches queries when the server reports a change. */
export function connectEvents(): void {
  queryClient.getQueryCache().subscribe(({ query }) => refetchIfStale(query as Query));
  stream().addEventListener('progress', (event: MessageEvent<string>) =>
    updateTask(JSON.parse(event.data) as Schemas['Progress']),
  );
  stream().addEventListener('changed', (event: MessageEvent<string>) => {
    const { topic } = JSON.parse(event.data) as Schemas['Change'];
    if (topic === 'session' || topic === 'scripts') void refresh();
    else refreshAfterPending();
    if (['session', 'scripts', 'client'].includes(topic)) outdate();
  });
  stream().addEventListener('error', () => {
    if (useConnected.getState()) outdate();
    useConnected.setState(false);
    useTasks.setState(new Map(), true);
  });
  stream().addEventListener('open', () => {
    // Changes may have been missed while the stream was down.
    if (useConnected.getState()) refreshAfterPending();
    else void refresh();
    useConnected.setState(true);
  });
}
