import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from './api';

/** The shard and client that the workbench has open. */
export function useStatus() {
  return useQuery({ queryKey: ['status'], queryFn: ({ signal }) => unwrap(api.GET('/api/status', { signal })) });
}
