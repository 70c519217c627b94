// The game client's files, and the addresses of their pictures.
import { useQuery } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './api';
import { serverRoot } from './embedding';
import { useStatus } from './status';

export type PictureKind = Schemas['AssetEntry']['kind'];
type PictureOptions = Record<string, string | number | boolean | undefined>;

/** A summary of the client's files. The query is disabled without a client folder. */
export function useClient() {
  const enabled = Boolean(useStatus().data?.client);
  return useQuery({
    queryKey: ['client'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/client', { signal })),
    enabled,
  });
}

/** The address of an asset's picture. */
export function pictureUrl(kind: PictureKind, id: number, options: PictureOptions = {}): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return `${serverRoot}/api/assets/${kind}/${id}/picture?${query}`;
}

/** Returns the address of a sound, as a WAV file. It includes the client's version, like usePictureUrl. */
export function useSoundUrl() {
  const version = useClient().data?.version ?? '';
  return (id: number) => `${serverRoot}/api/sounds/${id}?${new URLSearchParams({ version })}`;
}

/** Returns a pictureUrl that includes the client's version, so that a patched picture is fetched again. */
export function usePictureUrl() {
  const version = useClient().data?.version;
  return (kind: PictureKind, id: number, options?: PictureOptions) => pictureUrl(kind, id, { ...options, version });
}
