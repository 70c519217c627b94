// The server's event stream: one connection, shared by every listener.
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { queryClient, type Schemas } from './api';

// Loading the page traded the token for a cookie, so the address need not show it.
window.history.replaceState(null, '', `/${window.location.hash}`);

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
  await queryClient.invalidateQueries();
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
  stream.addEventListener('progress', (event: MessageEvent<string>) => updateTask(JSON.parse(event.data) as Schemas['Progress']));
  stream.addEventListener('changed', (event: MessageEvent<string>) => {
    const { topic } = JSON.parse(event.data) as Schemas['Change'];
    void (topic === 'session' || topic === 'scripts' ? refresh() : queryClient.invalidateQueries({}, { cancelRefetch: false }));
  });
  stream.addEventListener('error', () => {
    useConnected.setState(false);
    useTasks.setState(new Map(), true);
  });
  stream.addEventListener('open', () => {
    if (!useConnected.getState()) void refresh();
    useConnected.setState(true);
  });
}
