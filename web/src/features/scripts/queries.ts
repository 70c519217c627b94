import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, queryClient, setParams, unwrap, useParam } from '@/kit';

export const classQuery = (name: string, inherited = false) =>
  queryOptions({
    queryKey: ['class', name, inherited],
    queryFn: ({ signal }) => unwrap(api.GET('/api/class', { params: { query: { class: name, inherited } }, signal })),
  });

/** The class that the address names. */
export const useClass = () => useQuery(classQuery(useParam('class'), true));

/** The method that the address names, as the API takes it. */
export const useMethodName = () => ({
  class: useParam('class'),
  method: useParam('method'),
  line: Number(useParam('line')) || 0,
  signature: useParam('signature'),
});

const methodQuery = (query: ReturnType<typeof useMethodName>) =>
  queryOptions({
    queryKey: ['method', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/method', { params: { query }, signal })),
  });

/** The method that the address names. */
export const useMethod = (isWanted = true) => useQuery({ ...methodQuery(useMethodName()), enabled: isWanted });

/** Writes the overload's signature to the address, since an edit can move another overload nearer to the line. */
export function usePinnedOverload(): void {
  const name = useMethodName();
  const { data: method } = useMethod();
  useEffect(() => {
    if (!method || method.overloads.length === 0 || name.signature === method.signature) return;
    queryClient.setQueryData(methodQuery({ ...name, signature: method.signature }).queryKey, method);
    setParams({ signature: method.signature });
  });
}
