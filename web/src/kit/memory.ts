// What a view needs to look the same when the user comes back to it, beyond what its address holds.
import { createContext, useContext, useEffect, useLayoutEffect, useState, type RefObject } from 'react';
import { useLocation } from './router';

export type Memory = Map<string, unknown>;

/** Gives its children a memory that does not follow the browser's history: a tab's list has one, and so has a dialog. */
export const MemoryContext = createContext<Memory | undefined>(undefined);

/** Browsers go back about half as many steps. */
const maxVisits = 100;
const visits = new Map<string, Memory>();

function memoryOf(visit: string): Memory {
  const memory = visits.get(visit) ?? new Map<string, unknown>();
  visits.delete(visit);
  visits.set(visit, memory);
  const [oldest = ''] = visits.keys();
  if (visits.size > maxVisits) visits.delete(oldest);
  return memory;
}

/** The memory of the current step in the browser's history. */
export function useMemory(): Memory {
  const visit = useLocation((location) => location.visit);
  return useContext(MemoryContext) ?? memoryOf(visit);
}

/** Like useState, but Back brings the value back. The name must be unique within the view. */
export function useKept<T>(name: string, initial: T) {
  const memory = useMemory();
  const recall = (otherwise: T) => (memory.has(name) ? (memory.get(name) as T) : otherwise);
  const [value, setValue] = useState(() => recall(initial));
  const [recalledFrom, setRecalledFrom] = useState(memory);
  if (recalledFrom !== memory) {
    setRecalledFrom(memory);
    setValue(recall(value));
  }
  useEffect(() => void memory.set(name, value), [memory, name, value]);
  return [value, setValue] as const;
}

/** Has Back bring back how far an element, and each `.scroll` within it, was scrolled. */
export function useKeptScroll(name: string, ref: RefObject<HTMLElement | null>): void {
  const memory = useMemory();
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return;
    const scrollers = () => [root, ...root.querySelectorAll('.scroll')];
    let wanted = memory.get(name) as number[] | undefined;
    const note = () => wanted ?? memory.set(name, scrollers().map((element) => element.scrollTop));

    // The content may still be loading, so this goes on until it is tall enough or the user takes over.
    const growth = new MutationObserver(() => restore());
    const stopRestoring = () => {
      wanted = undefined;
      growth.disconnect();
    };
    const restore = () => {
      const elements = scrollers();
      wanted?.forEach((top, index) => elements[index]?.scrollTo({ top }));
      if (wanted?.every((top, index) => Math.abs((elements[index]?.scrollTop ?? 0) - top) < 1) ?? true) stopRestoring();
    };
    growth.observe(root, { subtree: true, childList: true, attributeFilter: ['style'] });
    restore();
    note();

    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    root.addEventListener('scroll', note, options);
    for (const type of ['wheel', 'pointerdown', 'keydown']) root.addEventListener(type, stopRestoring, options);
    return () => {
      growth.disconnect();
      listening.abort();
    };
  }, [memory, name, ref]);
}
