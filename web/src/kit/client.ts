// The game client's files, and the addresses of their pictures.
import { useQuery } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './api';
import { useStatus } from './status';

export type PictureKind = Schemas['AssetEntry']['kind'];
type PictureOptions = Record<string, string | number | boolean | undefined>;

/** What the client holds. Without a client folder it is never asked. */
export function useClient() {
  const enabled = Boolean(useStatus().data?.client);
  return useQuery({ queryKey: ['client'], queryFn: ({ signal }) => unwrap(api.GET('/api/client', { signal })), enabled });
}

/** The address of an asset's picture. */
export function pictureUrl(kind: PictureKind, id: number, options: PictureOptions = {}): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== '');
  return `/api/assets/${kind}/${id}/picture?${new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString()}`;
}

/** Makes picture addresses that change with the client's files, so that a patched picture is fetched again. */
export function usePictureUrl() {
  const version = useClient().data?.version;
  return (kind: PictureKind, id: number, options?: PictureOptions) => pictureUrl(kind, id, { ...options, version });
}
