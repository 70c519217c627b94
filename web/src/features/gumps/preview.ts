import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { api, setParams, unwrap, useParam, type Schemas } from '@/kit';
import { useRequest, type Request } from './request';

export type Preview = Schemas['Gump'];
export type DrawCall = Schemas['GumpDrawCall'];

/** A request as the server takes it. The designer names a gump in the same way, so that its run is reused. */
export const previewBody = (request: Request) => ({ ...request, onlyOffered: true, stacks: true });

export const previewQuery = (request: Request) =>
  queryOptions({
    queryKey: ['gump', request],
    queryFn: ({ signal }) => unwrap(api.POST('/api/gump', { body: previewBody(request), signal })),
  });

/** The last preview, and the class name that it was requested by. */
const useLast = create<{ name?: string; preview?: Preview }>(() => ({}));

/** The gump for the current address. The previous preview stays while a new one loads, or if that fails. */
export function usePreview() {
  const request = useRequest();
  const query = useQuery(previewQuery(request));
  useEffect(() => {
    if (query.data) useLast.setState({ name: request.class, preview: query.data });
  }, [request.class, query.data]);
  const last = useLast();
  return { request, query, preview: query.data ?? (last.name === request.class ? last.preview : undefined) };
}

/** Keeps the same constructor selected when an edit changes its number. */
export function useTrackedConstructor(request: Request, preview: Preview | undefined, hasFailed: boolean): void {
  const last = useRef<Preview>(undefined);
  // The server rejects a number past the last constructor, so get the list from constructor 0.
  const first = useDefaultPreview({ ...request, ctor: 0 }, hasFailed && request.ctor > 0);
  useEffect(() => {
    const before = last.current;
    if (!hasFailed || !first || before?.class !== first.class || before.ctor !== request.ctor) return;
    const ctor = first.constructors.indexOf(before.constructors[before.ctor] ?? '');
    if (ctor >= 0 && ctor !== request.ctor) setParams({ ctor: ctor || null });
  }, [hasFailed, first, request.ctor]);
  useEffect(() => {
    if (!preview) return;
    const before = last.current;
    last.current = preview;
    if (before?.class !== preview.class || before.ctor !== preview.ctor) return;
    const ctor = preview.constructors.indexOf(before.constructors[before.ctor] ?? '');
    if (ctor >= 0 && ctor !== preview.ctor) setParams({ ctor: ctor || null });
  }, [preview]);
}

/** The gump with default inputs. It supplies the list of inputs when the server rejects those in the address. */
export function useDefaultPreview(request: Request, enabled: boolean) {
  return useQuery({ ...previewQuery({ ...request, set: {}, preset: undefined, replies: [] }), enabled }).data;
}

/** The page to show: the one asked for, or the first when nothing in the layout leads there. */
export function pageToShow({ pages, drawCalls }: Preview, page: number): number {
  const isReachable = pages.includes(page) || drawCalls.some((call) => call.action === 'page' && call.toPage === page);
  return page > 0 && isReachable ? page : 1;
}

/** The page to show for the current address. */
export const usePage = (preview: Preview) => pageToShow(preview, Number(useParam('page')));
