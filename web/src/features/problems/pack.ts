// The pack that is laid over the shard. The server holds it, so every view and window shows the same.
import { useMutation, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { api, navigate, queryClient, unwrap } from '@/kit';
import { packHref } from './addresses';
import { encodeFiles, type ChosenFile } from './packFiles';

const queryKey = ['pack'];

export function usePack() {
  return useQuery({ queryKey, queryFn: ({ signal }) => unwrap(api.GET('/api/pack', { signal })) });
}

/** The name of the pack that is laid, or ''. */
export const usePackName = () => usePack().data?.name ?? '';

/** How the last attempt to lay a pack is going. */
export const useLaying = create<{ isPending?: boolean; error?: string }>(() => ({}));

/** Lays files over the shard in place of any other pack, and shows the report. */
export async function layPack(chosen: ChosenFile[] | Promise<ChosenFile[]>): Promise<void> {
  if (useLaying.getState().isPending) return;
  useLaying.setState({ isPending: true }, true);
  navigate(packHref);
  try {
    const files = await encodeFiles(await chosen);
    queryClient.setQueryData(queryKey, await unwrap(api.PUT('/api/pack', { body: { files } })));
    useLaying.setState({}, true);
  } catch (error) {
    useLaying.setState({ error: error instanceof Error ? error.message : String(error) }, true);
  }
}

export function useTakeOff() {
  return useMutation({
    // The report leaves the page first, or it would be asked for again when there is none.
    onMutate: () => {
      useLaying.setState({}, true);
      queryClient.setQueryData(queryKey, { name: '' });
    },
    mutationFn: () => unwrap(api.DELETE('/api/pack')),
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
}
