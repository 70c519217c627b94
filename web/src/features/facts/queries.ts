import { queryOptions, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { api, matcher, shortName, unwrap, useClient, type Schemas } from '@/kit';

export type Entry = Schemas['CatalogEntry'];
export type Found = Schemas['ClassFacts'];

export const creaturesPath = '/creatures';

export const catalogQuery = (kind?: Entry['kind']) =>
  queryOptions({
    queryKey: ['catalog', kind],
    queryFn: ({ signal }) => unwrap(api.GET('/api/facts', { params: { query: { kind } }, signal })),
  });

export function useFacts(name: string) {
  return useQuery({
    queryKey: ['facts', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/facts/{class}', { params: { path: { class: name } }, signal })),
  });
}

/**
 * A cliloc's text: null if the client lacks it, and undefined until that is known. It uses search, which gives no 404
 * for a missing one.
 */
export function useClilocText(id: number): string | null | undefined {
  const hasTexts = useClient().data?.languages.includes('enu') ?? false;
  const { data } = useQuery({
    queryKey: ['cliloc text', id],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/assets', { params: { query: { kind: ['cliloc'], q: String(id), limit: 1 } }, signal })),
    enabled: hasTexts,
  });
  return hasTexts && data ? (data.entries.find((entry) => entry.id === id)?.name ?? null) : undefined;
}

/** A class's display name: its in-game name without the article, or else its class name. */
export const titleOf = (entry: Entry) => entry.name.replace(/^an? /i, '') || shortName(entry.class);

export const useCreatureFilter = create<string>(() => '');

/** The creatures whose name or class holds the words of the filter, by name. */
export function pickCreatures(entries: Entry[], filter: string): Entry[] {
  const matches = matcher(filter);
  return entries
    .filter((entry) => matches(`${entry.name} ${shortName(entry.class)}`))
    .sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
}
