import { queryOptions } from '@tanstack/react-query';
import { api, href, unwrap, type Schemas } from '@/kit';

export type Facet = Schemas['AtlasFacet'];
export type SpawnPoint = Schemas['AtlasSpawnPoint'];
export type Report = Schemas['AtlasReport'];

/** A game tile. */
export interface Tile {
  x: number;
  y: number;
}

/** Part of the atlas. What is left out selects everything. */
export interface Filter {
  creature?: string;
  place?: string;
  facet?: string;
}

/** The address of the map, showing part of the atlas and perhaps one tile. */
export const atlasLink = ({ creature, place, facet, x, y }: Filter & Partial<Tile>) =>
  href('/atlas', { creature, place, facet, x, y });

/** The address of a line of a spawn, region or location file. */
export const fileLink = (file: string, line: number) => href('/atlas/file', { file, line });

function atlasQuery<T>(key: unknown[], ask: (signal: AbortSignal) => Promise<{ data?: T; response: Response }>) {
  return queryOptions({ queryKey: ['atlas', ...key], queryFn: ({ signal }) => unwrap(ask(signal)) });
}

export const statusQuery = () => atlasQuery(['status'], (signal) => api.GET('/api/atlas/status', { signal }));
export const facetsQuery = () => atlasQuery(['facets'], (signal) => api.GET('/api/atlas/facets', { signal }));

export const creaturesQuery = (query: Filter = {}) =>
  atlasQuery(['creatures', query], (signal) => api.GET('/api/atlas/creatures', { params: { query }, signal }));

export const placesQuery = (query: Filter = {}) =>
  atlasQuery(['places', query], (signal) => api.GET('/api/atlas/places', { params: { query }, signal }));

export const spawnsQuery = (query: Filter) =>
  atlasQuery(['spawns', query], (signal) => api.GET('/api/atlas/spawns', { params: { query }, signal }));

export const recordsQuery = (query: Filter) =>
  atlasQuery(['records', query], (signal) => api.GET('/api/atlas/records', { params: { query }, signal }));

export const overviewQuery = (query: Filter) =>
  atlasQuery(['overview', query], (signal) => api.GET('/api/atlas/overview', { params: { query }, signal }));

export const spotQuery = (query: Tile & { facet: string }) =>
  atlasQuery(['spot', query], (signal) => api.GET('/api/atlas/spot', { params: { query }, signal }));

export const fileQuery = (file: string) =>
  atlasQuery(['file', file], (signal) => api.GET('/api/atlas/file', { params: { query: { file } }, signal }));

export const classesQuery = (creature: string) =>
  atlasQuery(['classes', creature], (signal) =>
    api.GET('/api/atlas/classes', { params: { query: { creature } }, signal }),
  );
