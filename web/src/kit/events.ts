// The server's event stream: one connection, shared by every listener.
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { queryClient } from './api';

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

/** Keeps every query true to the files. */
export function connectEvents(): void {
  stream.addEventListener('changed', () => void refresh());
  stream.addEventListener('opened', () => void refresh());
  stream.addEventListener('error', () => useConnected.setState(false));
  stream.addEventListener('open', () => {
    if (!useConnected.getState()) void refresh();
    useConnected.setState(true);
  });
}
