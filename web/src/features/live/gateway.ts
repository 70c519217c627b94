// The workbench passes these requests on to the gateway, and adds the token.
import { useQuery } from '@tanstack/react-query';
import { api, ApiError, unwrap, type Schemas } from '@/kit';

export type Status = Schemas['GatewayStatus'];
export type Owned = Schemas['ProtocolObjects'];

export const gatewayPath = '/api/live/gateway/v1';
const pollMilliseconds = 2000;

/** A refusal, with the gateway's code for it if it gave one. */
export class GatewayError extends ApiError {
  constructor(
    { message, status }: ApiError,
    readonly code: string,
  ) {
    super(message, status);
  }
}

/** Calls a route of the gateway. It throws a GatewayError with the shard's own reason when it is refused. */
export async function callGateway<T>(path: string, init: RequestInit = {}): Promise<T> {
  let code = '';
  const request = fetch(gatewayPath + path, init).then(async (response) => {
    // A truncated success counts as no answer. An error status counts even without a body.
    const body: unknown = await (response.ok ? response.json() : response.json().catch(() => undefined));
    code = (body as { code?: string } | undefined)?.code ?? '';
    return { data: body as T, error: body, response };
  });
  return unwrap(request).catch((error: unknown) => {
    throw error instanceof ApiError && error.status > 0 ? new GatewayError(error, code) : error;
  });
}

/** Polls a gateway route while the component is mounted. */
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

/** Whether the shard is connected and the token has this scope. */
export function useCanQuery(scope: string): boolean {
  const status = useConnection().data?.status;
  return status !== undefined && status.connected && status.scopes.includes(scope);
}

/** Whether the world can be acted on now. */
export function useCanAct(): boolean {
  const switchedOn = useConnection().data?.status?.hello?.eventsEnabled === true;
  return useCanQuery('world') && switchedOn;
}

export const runPath = (run: string) => `/runs/${encodeURIComponent(run)}`;
