// Queries about the scripts that several features share.
import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from './api';
import { matcher, shortName } from './format';

/** The declared types, sorted by name: all, those of one kind, or those that extend a type. */
export function useClasses(query: { kind?: 'gump' | 'mobile' | 'item'; extends?: string } = {}) {
  return useQuery({
    queryKey: ['classes', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/classes', { params: { query }, signal })),
    gcTime: Infinity,
  });
}

/** The text of a source file. */
export function useSource(file: string) {
  return useQuery({
    queryKey: ['source', file],
    queryFn: ({ signal }) => unwrap(api.GET('/api/source', { params: { query: { file } }, signal })),
  });
}

/**
 * The classes that match a filter: first those whose short name starts with it, then those whose short name contains
 * it, then the rest. Each group is sorted by name.
 */
export function filterClasses<Class extends { name: string }>(classes: readonly Class[], filter: string): Class[] {
  const matches = matcher(filter);
  const wanted = filter.trim().toLowerCase();
  return classes
    .filter(({ name }) => matches(name))
    .map((item) => {
      const name = shortName(item.name).toLowerCase();
      return { item, name, rank: name.startsWith(wanted) ? 0 : matches(name) ? 1 : 2 };
    })
    .sort((a, b) => a.rank - b.rank || (a.name < b.name ? -1 : Number(a.name > b.name)))
    .map(({ item }) => item);
}
