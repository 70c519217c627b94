import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { api, gumpPictureQuery, setParams, unwrap, useParam, type Schemas } from '@/kit';
import type { Controls } from './controls';
import { useRequest, type Request } from './request';

export type Preview = Schemas['Gump'];

const previewQuery = (request: Request) =>
  queryOptions({
    queryKey: ['gump', request],
    queryFn: ({ signal }) => unwrap(api.POST('/api/gump', { body: { ...request, onlyOffered: true }, signal })),
  });

/** The last answer, and the name that it was asked for by. */
const useLast = create<{ name?: string; preview?: Preview }>(() => ({}));

/** The gump that the address asks for. While a new answer is on its way, or if it fails, the last one stays. */
export function usePreview() {
  const request = useRequest();
  const query = useQuery(previewQuery(request));
  useEffect(() => {
    if (query.data) useLast.setState({ name: request.class, preview: query.data });
  }, [request.class, query.data]);
  const last = useLast();
  return { request, query, preview: query.data ?? (last.name === request.class ? last.preview : undefined) };
}

/** Stays with the chosen constructor when an edit gives it another number. */
export function useFollowedConstructor(request: Request, preview: Preview | undefined, hasFailed: boolean): void {
  const last = useRef<Preview>(undefined);
  // A number past the last constructor is refused, so the first one is asked which there are.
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

/** The gump with nothing set. It says which inputs there are when the address holds one that is refused. */
export function useDefaultPreview(request: Request, enabled: boolean) {
  return useQuery({ ...previewQuery({ ...request, set: {}, preset: undefined, replies: [] }), enabled }).data;
}

/** The page that the address asks for, or the first when nothing in this layout leads there. */
export function usePage({ pages, drawCalls }: Preview): number {
  const page = Number(useParam('page'));
  return page > 0 && (pages.includes(page) || drawCalls.some((call) => call.action === 'page' && call.toPage === page)) ? page : 1;
}

/** One page of a gump, with the preview that it was drawn from, so that its regions always fit the draw calls. */
export function usePicture(preview: Preview, page: number, controls: Controls) {
  const query = useQuery(gumpPictureQuery({ commands: preview.commands, strings: preview.strings, page, ...controls }));
  const [kept, keep] = useState<{ preview: Preview; picture: Schemas['GumpPicture'] }>();
  if (query.data && (kept?.picture !== query.data || kept.preview !== preview)) keep({ preview, picture: query.data });
  return { query, drawn: kept };
}
