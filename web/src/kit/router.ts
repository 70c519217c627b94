// Addresses look like #/gump?class=Server.Gumps.HelpGump. The path picks the view; the rest is its state.
import { create } from 'zustand';

export type Params = Record<string, string | number | null | undefined>;

export interface Location {
  href: string;
  path: string;
  params: URLSearchParams;
  /** Identifies the history entry. It stays the same when the address is replaced in place. */
  entryKey: string;
}

const newEntryKey = () => Math.random().toString(36);

function currentEntryKey(): string {
  // An entry that a plain link created has no key yet.
  if (typeof window.history.state !== 'string') window.history.replaceState(newEntryKey(), '');
  return window.history.state as string;
}

function current(): Location {
  const [, path = '', query] = /^#?([^?]*)\??(.*)$/s.exec(window.location.hash) ?? [];
  return {
    href: window.location.hash,
    path: path || '/',
    params: new URLSearchParams(query),
    entryKey: currentEntryKey(),
  };
}

/** The page's address, as a store. */
export const useLocation = create<Location>(current);

window.addEventListener('hashchange', () => useLocation.setState(current()));

/** Builds an address. Null and undefined parameters are left out. */
export function href(path: string, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) {
    if (value !== null && value !== undefined) query.set(key, String(value));
  }
  return query.size > 0 ? `#${path}?${query.toString().replaceAll('%2F', '/')}` : `#${path}`;
}

/**
 * Goes to an address, in a new history entry unless `replace` is set. Passing an earlier `entryKey` restores that
 * entry's scroll and filters.
 */
export function navigate(to: string, { replace = false, entryKey = newEntryKey() } = {}): void {
  if (to === window.location.hash) return;
  if (replace) window.history.replaceState(currentEntryKey(), '', to);
  else window.history.pushState(entryKey, '', to);
  useLocation.setState(current());
}

/** Changes some parameters of the current view, in place unless told otherwise. Null removes one. */
export function setParams(changes: Params, { replace = true } = {}): void {
  const { path, params } = current();
  navigate(href(path, { ...Object.fromEntries(params), ...changes }), { replace });
}

/** One parameter of the current view, or '' when it is absent. */
export function useParam(name: string): string {
  return useLocation((location) => location.params.get(name) ?? '');
}
