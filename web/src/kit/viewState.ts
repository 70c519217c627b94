// View state that is not in the address, such as filters and scroll positions. It is kept for each history entry.
import { createContext, useContext, useEffect, useLayoutEffect, useState, type RefObject } from 'react';
import { useLocation } from './router';

export type ViewState = Map<string, unknown>;

/** Gives its children view state that is independent of the history entry. Tab lists and dialogs use it. */
export const ViewStateContext = createContext<ViewState | undefined>(undefined);

/** Browsers keep about half as many history entries. */
const maxEntries = 100;
const entries = new Map<string, ViewState>();

function viewStateOf(entryKey: string): ViewState {
  const viewState = entries.get(entryKey) ?? new Map<string, unknown>();
  entries.delete(entryKey);
  entries.set(entryKey, viewState);
  const [oldest = ''] = entries.keys();
  if (entries.size > maxEntries) entries.delete(oldest);
  return viewState;
}

/** The view state of the current history entry, or of the enclosing ViewStateContext. */
export function useViewState(): ViewState {
  const entryKey = useLocation((location) => location.entryKey);
  return useContext(ViewStateContext) ?? viewStateOf(entryKey);
}

/** Like useState, but Back restores the value. The name must be unique within the view. */
export function useRestoredState<T>(name: string, initial: T) {
  const viewState = useViewState();
  const restore = (otherwise: T) => (viewState.has(name) ? (viewState.get(name) as T) : otherwise);
  const [value, setValue] = useState(() => restore(initial));
  const [restoredFrom, setRestoredFrom] = useState(viewState);
  if (restoredFrom !== viewState) {
    setRestoredFrom(viewState);
    setValue(restore(value));
  }
  useEffect(() => void viewState.set(name, value), [viewState, name, value]);
  return [value, setValue] as const;
}

/** Makes Back restore the scroll position of an element, and of each `.scroll` within it. */
export function useScrollRestoration(name: string, ref: RefObject<HTMLElement | null>): void {
  const viewState = useViewState();
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return;
    const scrollers = () => [root, ...root.querySelectorAll('.scroll')];
    let wanted = viewState.get(name) as number[] | undefined;
    const offsets = () => scrollers().map((element) => element.scrollTop);
    const save = () => wanted ?? viewState.set(name, offsets());

    // The content may still be loading, so retry until it is tall enough or the user scrolls.
    const observer = new MutationObserver(() => restore());
    const stopRestoring = () => {
      wanted = undefined;
      observer.disconnect();
    };
    const restore = () => {
      const elements = scrollers();
      wanted?.forEach((top, index) => elements[index]?.scrollTo({ top }));
      if (wanted?.every((top, index) => Math.abs((elements[index]?.scrollTop ?? 0) - top) < 1) ?? true) stopRestoring();
    };
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ['style'] });
    restore();
    save();

    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    root.addEventListener('scroll', save, options);
    for (const type of ['wheel', 'pointerdown', 'keydown']) root.addEventListener(type, stopRestoring, options);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [viewState, name, ref]);
}
