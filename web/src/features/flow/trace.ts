// What is traced, with which inputs, and which node is picked all live in the address.
import { queryOptions, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import {
  api,
  inputParams,
  inputsOf,
  queryClient,
  setParams,
  stepsOf,
  unwrap,
  useLocation,
  useParam,
  type Schemas,
} from '@/kit';

export type Trace = Schemas['Trace'];
export type FlowNode = Schemas['FlowNode'];
export type Branch = Schemas['FlowBranch'];
export type Request = Schemas['FlowRequest'] & {
  set: Record<string, string>;
  open: string[];
  /** A playthrough whose last step is traced, in place of a method. Such a trace has no inputs. */
  steps?: string[];
};

export const defaultDepth = 8;

export function parseRequest(params: URLSearchParams): Request {
  return {
    class: params.get('class') ?? '',
    method: params.get('method') ?? '',
    line: Number(params.get('line')) || undefined,
    signature: params.get('signature') ?? undefined,
    depth: Number(params.get('depth')) || undefined,
    preset: (params.get('preset') ?? undefined) as Request['preset'],
    set: inputsOf(params),
    open: params.get('open')?.split(' ') ?? [],
    steps: params.has('steps') ? stepsOf(params) : undefined,
  };
}

export function useRequest(): Request {
  const { params } = useLocation();
  return useMemo(() => parseRequest(params), [params]);
}

/** Identifies the traced method, regardless of its inputs. */
export const methodKeyOf = (request: Request) =>
  request.steps?.join('\n') ?? `${request.class}.${request.method}:${request.line ?? ''}`;

export const namesTarget = (request: Request) => Boolean(request.steps ?? (request.class && request.method));

export const fetchTrace = ({ steps, ...body }: Request, signal?: AbortSignal) =>
  steps
    ? unwrap(api.POST('/api/play/trace', { body: { steps, depth: body.depth, open: body.open, stable: true }, signal }))
    : unwrap(api.POST('/api/flow', { body: { ...body, stable: true }, signal }));

const traceQuery = (request: Request) =>
  queryOptions({ queryKey: ['flow', request], queryFn: ({ signal }) => fetchTrace(request, signal), gcTime: 10_000 });

const useLatest = create<Partial<Record<string, Trace>>>(() => ({}));

/** The trace for the current address. The method's previous trace stays while a new one loads, or if that fails. */
export function useTrace() {
  const request = useRequest();
  const methodKey = methodKeyOf(request);
  const query = useQuery(traceQuery(request));
  useEffect(() => query.data && useLatest.setState({ [methodKey]: query.data }, true), [methodKey, query.data]);
  const latest = useLatest((traces) => traces[methodKey]);
  return { request, query, trace: query.data ?? latest };
}

/** Writes the overload's signature to the address, since an edit can move another overload nearer to the line. */
export function usePinnedOverload(request: Request, trace?: Trace): void {
  useEffect(() => {
    if (!trace || request.steps || trace.overloads.length < 2 || request.signature === trace.root.label) return;
    queryClient.setQueryData(traceQuery({ ...request, signature: trace.root.label }).queryKey, trace);
    setParams({ signature: trace.root.label });
  }, [request, trace]);
}

export const hasChoices = (request: Request) =>
  Object.keys(request.set).length > 0 ||
  request.open.length > 0 ||
  request.depth !== undefined ||
  request.preset !== undefined;

/** The trace with default inputs. It supplies the list of inputs when the server rejects those in the address. */
export function useDefaultTrace(request: Request, enabled: boolean) {
  return useQuery({ ...traceQuery({ ...request, set: {}, preset: undefined, depth: undefined, open: [] }), enabled })
    .data;
}

export const isForcedKey = (key: string) => key.startsWith('@');

/** The inputs that get a widget. A target is declared as `object`, so it is narrowed to items and mobiles. */
export const inputsToOffer = ({ inputs }: Trace) =>
  inputs
    .filter((input) => !isForcedKey(input.key))
    .map((input): typeof input =>
      input.type === 'object' && !input.key.includes('.')
        ? { ...input, kind: 'object', type: 'Server.IEntity' }
        : input,
    );

/** Sets one input. Null resets it to its default. */
export const setInput = (key: string, value: string | null) => setParams(inputParams({ [key]: value }));

export function resetInputs(request: Request, keys = Object.keys(request.set)): void {
  setParams(inputParams(Object.fromEntries(keys.map((key) => [key, null]))), { replace: false });
}

export const pick = (id: string | null) => setParams({ node: id });

/** Asks for the body of a call that was cut. */
export function openCut(id: string): void {
  const open = useLocation.getState().params.get('open');
  setParams({ open: open ? `${open} ${id}` : id });
}

export const canOpen = ({ cut }: FlowNode) => cut !== undefined && cut !== 'abstract' && cut !== 'unresolved';

export const isWithin = (id: string, outer: string) => id.startsWith(outer) && !/\d/.test(id.charAt(outer.length));

export interface Found {
  node: FlowNode;
  branch?: Branch;
}

/** The node with an id, or the branch with its condition. */
export function find(node: FlowNode, id: string): Found | undefined {
  if (node.id === id) return { node };
  const branch = node.branches?.find((each) => isWithin(id, each.id));
  if (branch?.id === id) return { node, branch };
  const child = (branch ?? node).children.find((each) => isWithin(id, each.id));
  return child && find(child, id);
}

export function usePicked(trace: Trace): Found | undefined {
  return find(trace.root, useParam('node'));
}

export function* allNodes(node: FlowNode): Generator<FlowNode> {
  yield node;
  for (const holder of [node, ...(node.branches ?? [])]) {
    for (const child of holder.children) yield* allNodes(child);
  }
}

/** Forces the conditions on the way to a node or branch. `fellShort` means that the run still did not reach it. */
export function useReach(request: Request, id: string) {
  const { mutate, data, error, isPending } = useMutation({ mutationFn: () => fetchTrace({ ...request, reach: id }) });
  const force = ({ inputs }: Trace) => {
    const forced = inputs.filter((input) => isForcedKey(input.key));
    setParams(inputParams(Object.fromEntries(forced.map((input) => [input.key, input.value]))), { replace: false });
  };
  const found = data && find(data.root, id);
  // A callback passed to mutate is dropped on unmount, so it cannot change the next view's address.
  return {
    start: () => mutate(undefined, { onSuccess: force }),
    isPending,
    error,
    fellShort: data !== undefined && !(found?.branch ?? found?.node)?.taken,
  };
}
