// The preview request is kept in the address, so that Back, reloading and bookmarks all restore it.
import { useMemo } from 'react';
import { inputParams, inputsOf, links, navigate, setParams, useLocation, type Preset, type Schemas } from '@/kit';

export type Reply = Schemas['SimReply'];

export interface Request {
  class: string;
  ctor: number;
  set: Record<string, string>;
  preset?: Preset;
  replies: Reply[];
  /** Which of several open gumps is shown. */
  show?: string;
}

function parseReplies(text: string | null): Reply[] {
  try {
    const replies: unknown = JSON.parse(text ?? '[]');
    return Array.isArray(replies) ? (replies as Reply[]).filter((reply) => typeof reply?.button === 'number') : [];
  } catch {
    return [];
  }
}

export function parseRequest(params: URLSearchParams): Request {
  return {
    class: params.get('class') ?? '',
    ctor: Number(params.get('ctor')) || 0,
    set: inputsOf(params),
    preset: (params.get('preset') ?? undefined) as Preset | undefined,
    replies: parseReplies(params.get('replies')),
    show: params.get('show') ?? undefined,
  };
}

export function useRequest(): Request {
  const { params } = useLocation();
  return useMemo(() => parseRequest(params), [params]);
}

/** Sets one input. Null resets it to its default. */
export const setInput = (key: string, value: string | null) => setParams(inputParams({ [key]: value }));

/** Starts the gump over with other inputs. */
export function restart(name: string, { ctor, set, preset }: Partial<Request>): void {
  const design = useLocation.getState().params.get('design');
  navigate(links.gump(name, set, ctor, preset));
  if (design) setParams({ design });
}

/** Goes to the step of a wizard that these replies lead to. */
export function setReplies(replies: Reply[]): void {
  const text = replies.length > 0 ? JSON.stringify(replies) : null;
  setParams({ replies: text, page: null, show: null }, { replace: false });
}

/** Brings another of the open gumps to the front. */
export const showGump = (ref: string) => setParams({ show: ref, page: null });
