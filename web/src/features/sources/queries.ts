import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/kit';

/** No event tells of the progress of a long pass, so a partial answer is asked for again. */
const whilePartial = ({ state }: { state: { data?: { partial: boolean } } }) => (state.data?.partial ? 3000 : false);

export const useSources = (name: string) =>
  useQuery({
    queryKey: ['sources', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/sources/{class}', { params: { path: { class: name } }, signal })),
    refetchInterval: whilePartial,
  });

export const useTrade = (name: string) =>
  useQuery({
    queryKey: ['trade', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/trade/{class}', { params: { path: { class: name } }, signal })),
  });

export const useCrafts = () =>
  useQuery({ queryKey: ['crafts'], queryFn: ({ signal }) => unwrap(api.GET('/api/crafts', { signal })) });
