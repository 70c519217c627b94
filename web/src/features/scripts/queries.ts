import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap, useParam } from '@/kit';

export const classQuery = (name: string, inherited = false) =>
  queryOptions({
    queryKey: ['class', name, inherited],
    queryFn: ({ signal }) => unwrap(api.GET('/api/class', { params: { query: { class: name, inherited } }, signal })),
  });

/** The class that the address names. */
export const useClass = () => useQuery(classQuery(useParam('class'), true));

/** The method that the address names, as the API takes it. */
export const useMethodName = () => ({ class: useParam('class'), method: useParam('method'), line: Number(useParam('line')) || 0 });

/** The method that the address names. */
export function useMethod(isWanted = true) {
  const query = useMethodName();
  return useQuery({
    queryKey: ['method', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/method', { params: { query }, signal })),
    enabled: isWanted,
  });
}
