import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { api, href, navigate, setParams, unwrap, useLocation, type Schemas } from '@/kit';

export type Entry = Schemas['CensusEntry'];
export type Only = 'players' | 'mobiles' | 'items' | 'failed';

const isOwn = (path: string) => path === '/saves' || path === '/saves/object';

/** The last parameters of this tab. Its list stays visible beside views that belong to no tab. */
const useOwnParams = create(() => new URLSearchParams());

function keepOwnParams(location: { path: string; params: URLSearchParams }): void {
  if (isOwn(location.path)) useOwnParams.setState(location.params, true);
}

keepOwnParams(useLocation.getState());
useLocation.subscribe(keepOwnParams);

const keptNames = ['save', 'older', 'q', 'class', 'only'] as const;
type Kept = Partial<Record<(typeof keptNames)[number], string | null>>;

const keptOf = (params: URLSearchParams): Kept => Object.fromEntries(keptNames.map((name) => [name, params.get(name)]));

/** Which save is open, which it is compared with, and what the list is narrowed to. It is kept in the address. */
export function useChoice() {
  const params = useOwnParams();
  const kept = keptOf(params);
  return {
    save: kept.save ?? '',
    older: kept.older ?? '',
    text: kept.q ?? '',
    className: kept.class ?? '',
    only: (['players', 'mobiles', 'items', 'failed'] as const).find((each) => each === kept.only),
    objectHref: (serial: number, changes: Kept = {}) => href('/saves/object', { ...kept, ...changes, serial }),
    viewHref: (view?: string, changes: Kept = {}) => href('/saves', { ...kept, ...changes, view }),
  };
}

/** Changes the choice, and stays in the view. What is empty is left out of the address. */
export function choose(changes: Kept): void {
  const params = Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, value || null]));
  if (isOwn(useLocation.getState().path)) setParams(params);
  else navigate(href('/saves', { ...keptOf(useOwnParams.getState()), ...params }));
}

export function useFolders() {
  return useQuery({
    queryKey: ['saves'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/saves', { signal })),
    refetchOnWindowFocus: 'always', // no event tells of a server's save
  });
}

/** Loads the save. The other queries wait for it, since a request that is dropped takes its load with it. */
export function useSave() {
  const { save } = useChoice();
  const folders = useFolders();
  const isAbsent = save === '' && folders.isSuccess && folders.data[0]?.path.toLowerCase() !== 'saves';
  const summary = useQuery({
    queryKey: ['save', save],
    queryFn: ({ signal }) => unwrap(api.GET('/api/save', { params: { query: { save } }, signal })),
    enabled: save !== '' || (!folders.isPending && !isAbsent),
  });
  return { summary, isAbsent, isReady: summary.isSuccess && !summary.isFetching };
}

export function useObject(save: string, serial: number, enabled: boolean) {
  return useQuery({
    queryKey: ['saved object', save, serial],
    queryFn: ({ signal }) => unwrap(api.GET('/api/save/object', { params: { query: { save, serial } }, signal })),
    enabled,
  });
}

export function useChanges(q: string) {
  const { save, older, className, only } = useChoice();
  const query = { save, older, q, class: className, only };
  return useQuery({
    queryKey: ['save changes', save, older, query],
    // It is not cancelled, or a keystroke would start the load of the older save again.
    queryFn: () => unwrap(api.GET('/api/save/changes', { params: { query } })),
    enabled: useSave().isReady && older !== '',
    placeholderData: (last, lastQuery) =>
      lastQuery?.queryKey[1] === save && lastQuery.queryKey[2] === older ? keepPreviousData(last) : undefined,
  });
}
