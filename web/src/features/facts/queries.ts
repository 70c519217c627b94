import { queryOptions, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { api, matcher, shortName, unwrap, type Schemas } from '@/kit';

export type Entry = Schemas['CatalogEntry'];

export const creaturesPath = '/creatures';

export const catalogQuery = (kind?: Entry['kind']) =>
  queryOptions({ queryKey: ['catalog', kind], queryFn: ({ signal }) => unwrap(api.GET('/api/facts', { params: { query: { kind } }, signal })) });

export function useFacts(name: string) {
  return useQuery({
    queryKey: ['facts', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/facts/{class}', { params: { path: { class: name } }, signal })),
  });
}

/** What a list calls a class: its name in the game without the article, or else its own. */
export const titleOf = (entry: Entry) => entry.name.replace(/^an? /i, '') || shortName(entry.class);

export const useCreatureFilter = create<string>(() => '');

/** The creatures whose name or class holds the words of the filter, by name. */
export function pickCreatures(entries: Entry[], filter: string): Entry[] {
  const matches = matcher(filter);
  return entries.filter((entry) => matches(`${entry.name} ${shortName(entry.class)}`)).sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
}
