// The selection and its render options are in the address. Filters last across addresses, so they are in a store.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { api, href, navigate, unwrap, useDebounced, useLocation } from '@/kit';
import { pathOf, type Kind } from './kinds';

export interface Filter {
  q: string;
  flag: string[];
  type: string[];
  withArt: boolean;
  language: string;
  /** There are too many clilocs to fetch at once, so their limit grows as the list is scrolled. */
  limit: number;
}

export const clilocPage = 500;

const noFilter: Filter = { q: '', flag: [], type: [], withArt: false, language: '', limit: 0 };
const firstFilters: Partial<Record<Kind, Filter>> = {
  body: { ...noFilter, type: ['MONSTER', 'SEA_MONSTER', 'ANIMAL', 'HUMAN'] },
  cliloc: { ...noFilter, limit: clilocPage },
};
const useFilters = create(() => firstFilters);

export const useFilter = (kind: Kind) => useFilters((filters) => filters[kind] ?? noFilter);

export function setFilter(kind: Kind, change: Partial<Filter>): void {
  useFilters.setState((filters) => ({
    [kind]: { ...(filters[kind] ?? noFilter), limit: firstFilters[kind]?.limit ?? 0, ...change },
  }));
}

/** The hue under the pointer in the picker, which the picture shows in place of the chosen one. */
export const useHoveredHue = create<{ hue?: number }>(() => ({}));

/** The assets of a kind that pass its filter, and a key that changes with the filter. */
export function useMatches(kind: Kind) {
  const filter = useDebounced(useFilter(kind), 60);
  const matches = useQuery({
    queryKey: ['assets', kind, filter],
    queryFn: ({ signal }) => unwrap(api.GET('/api/assets', { params: { query: { ...filter, kind: [kind] } }, signal })),
    placeholderData: keepPreviousData,
  });
  return { matches, resetKey: JSON.stringify({ ...filter, limit: 0 }) };
}

/** Reads decimal or 0x hex. Anything else is undefined. */
function wholeNumber(text: string | null): number | undefined {
  return text !== null && /^(\d+|0x[\da-f]+)$/i.test(text.trim()) ? Number(text) : undefined;
}

/** Reads a hue value as scripts write it, with its flag bits. Anything else is undefined. */
export function hueValue(text: string | null): number | undefined {
  const value = wholeNumber(text);
  return value !== undefined && value <= 0xffff ? value : undefined;
}

/** The selected asset, read from the address. It is empty while another feature's view is open. */
export function useSelection(kind: Kind) {
  const { path, params } = useLocation();
  const text = (name: string) => (path === pathOf(kind) ? params.get(name) : null);
  const number = (name: string) => wholeNumber(text(name));
  return {
    id: number('id'),
    zoom: Number(text('zoom')) || undefined,
    hasInvalidHue: Boolean(text('hue')) && hueValue(text('hue')) === undefined,
    options: {
      hue: hueValue(text('hue')),
      action: number('action'),
      direction: number('direction'),
      levels: number('levels'),
      text: text('text') ?? undefined,
      language: useFilter(kind).language || undefined,
    },
  };
}

export type RenderOptions = ReturnType<typeof useSelection>['options'];

/** Opens an asset, and keeps the render options that apply to any asset of its kind. */
export function select(kind: Kind, id: number): void {
  const { path, params } = useLocation.getState();
  const kept = (name: string) => (path === pathOf(kind) ? params.get(name) : null);
  const text = kind === 'font' ? kept('text') : null;
  navigate(href(pathOf(kind), { id, hue: kept('hue'), zoom: kept('zoom'), direction: kept('direction'), text }));
}

export function useRecord(kind: Kind, id: number, options: RenderOptions) {
  return useQuery({
    queryKey: ['asset', kind, id, options],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/assets/{kind}/{id}', { params: { path: { kind, id }, query: options }, signal })),
    // Keep the old record while other options for the same asset load, so that the controls keep their focus.
    placeholderData: (previous) => (previous?.kind === kind && previous.id === id ? previous : undefined),
  });
}
