// The workbench passes these requests on to the gateway, and adds the token.
import { useQuery } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/kit';

export type Status = Schemas['GatewayStatus'];
export type Owned = Schemas['ProtocolObjects'];

export const gatewayPath = '/api/live/gateway/v1';
const pollMilliseconds = 2000;

/** Calls a route of the gateway. It throws an ApiError with the shard's own reason when it is refused. */
export function callGateway<T>(path: string, init: RequestInit = {}): Promise<T> {
  return unwrap(
    fetch(gatewayPath + path, init).then(async (response) => {
      const body: unknown = await response.json().catch(() => undefined);
      return { data: body as T, error: body, response };
    }),
  );
}

/** A route's answer, kept fresh while it is shown. */
export function useGateway<T>(path: string, enabled: boolean) {
  return useQuery({
    queryKey: ['live', path],
    queryFn: ({ signal }) => callGateway<T>(path, { signal }),
    enabled,
    staleTime: 0,
    refetchInterval: pollMilliseconds,
  });
}

export const connectionKey = ['live', 'connection'];

export function useConnection() {
  return useQuery({
    queryKey: connectionKey,
    queryFn: ({ signal }) => unwrap(api.GET('/api/live', { signal })),
    refetchInterval: (query) => (query.state.data?.chosen ? pollMilliseconds : false),
  });
}

/** Whether the shard is there to be asked, by a token with this scope. */
export function useMayAsk(scope: string): boolean {
  const status = useConnection().data?.status;
  return status !== undefined && status.connected && status.scopes.includes(scope);
}

export const runPath = (run: string) => `/runs/${encodeURIComponent(run)}`;
