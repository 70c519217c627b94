// What the page has written into the shard. The server keeps the list, so a reload or another window can undo too.
import { useMutation, useQuery } from '@tanstack/react-query';
import { api, queryClient, unwrap } from './api';

const queryKey = ['edits'];

/** The edits that can be undone, oldest first. */
export function useEdits() {
  return useQuery({ queryKey, queryFn: ({ signal }) => unwrap(api.GET('/api/edits', { signal })) }).data ?? [];
}

/** Takes back the edit with an id. It fails if one of its files has changed since. */
export function useUndo() {
  return useMutation({
    mutationFn: (id: number) => unwrap(api.POST('/api/edits/{id}/undo', { params: { path: { id } } })),
    onSuccess: (edits) => queryClient.setQueryData(queryKey, edits),
  });
}
