// Sends changes to the server, one at a time and in order, so that the user need not wait for one to make the next.
import { queryOptions } from '@tanstack/react-query';
import { api, gumpPictureQuery, queryClient, setParams, unwrap, type Schemas } from '@/kit';
import { keepPick, pickCalls } from '../pick';
import { previewBody, previewQuery, type Preview } from '../preview';
import { kindOf, useDesign, type Change, type Draft, type Scene, type Scope, type Sent } from './state';

let queue = Promise.resolve();

/** For a layout that our own edits have changed without renumbering its elements, the one that it became. */
const successors = new Map<string | undefined, string | undefined>();

function enqueue(work: () => Promise<void>): void {
  useDesign.setState({ refusal: undefined });
  queue = queue.then(work).catch((cause: unknown) => {
    useDesign.setState({ refusal: cause instanceof Error ? cause.message : String(cause) });
  });
}

function ask(change: Change, offers: Schemas['DesignOffer'][]): Promise<Scope | undefined> {
  return new Promise((resolve) => {
    const answer = (scope?: Scope) => {
      useDesign.setState({ question: undefined, pointedAt: undefined });
      resolve(scope);
    };
    useDesign.setState({ question: { change, offers, answer } });
  });
}

/** Puts the layout that an edit's trial has confirmed where the gump view looks for it. */
function show({ request, page }: Scene, before: Preview, change: Change, written: Schemas['DesignWritten']): void {
  const { layout, picture, selected } = written;
  const keepsNumbers = change.op === 'put';
  const after = { ...before, ...layout, stacks: keepsNumbers ? before.stacks : undefined };
  const { commands, strings } = layout;
  const { queryKey } = previewQuery(request);
  queryClient.setQueryData(gumpPictureQuery({ commands, strings, page }).queryKey, picture);
  const known = queryClient.getQueryData(queryKey);
  const shown = known?.basis === after.basis ? known : (queryClient.setQueryData(queryKey, after) ?? after);
  if (keepsNumbers) keepPick(before, shown);
  else pickCalls(shown, selected);
  if (change.kind === 'page') setParams({ page: layout.pages.at(-1) });
}

async function send(scene: Scene, change: Change, sent: Sent): Promise<void> {
  const latest = queryClient.getQueryData(previewQuery(scene.request).queryKey) ?? scene.preview;
  const namesNoElement = change.op === 'add' && !change.elements;
  const before = namesNoElement || successors.get(scene.preview.basis) === latest.basis ? latest : scene.preview;
  const body = { gump: previewBody(scene.request), basis: before.basis, change, page: scene.page };
  const post = (scope?: Scope) => unwrap(api.POST('/api/gump/edit', { body: { ...body, scope } }));
  const kind = kindOf(change);
  let answer = await post(useDesign.getState().scopes[kind]);
  if (answer.offers) {
    const scope = await ask(change, answer.offers);
    if (!scope) return;
    if (change.op === 'put') useDesign.setState(({ scopes }) => ({ scopes: { ...scopes, [kind]: scope } }));
    answer = await post(scope);
  }
  if (!answer.written) throw new Error(answer.refused);
  sent.basis = answer.written.layout.basis;
  show(scene, before, change, answer.written);
  if (change.op !== 'put') return successors.clear();
  for (const basis of [...successors.keys(), before.basis]) successors.set(basis, sent.basis);
}

/** Makes a change. The draft is how to show it meanwhile. */
export function submit(scene: Scene, change: Change, draft: Draft = {}): void {
  const own: Sent = { ...draft };
  const { sent, question } = useDesign.getState();
  if (question) return useDesign.setState({ draft: undefined });
  useDesign.setState({ draft: undefined, sent: [...sent, own] });
  const forget = () => useDesign.setState(({ sent }) => ({ sent: sent.filter((other) => other !== own) }));
  // The query cache tells its views of new data in a later task.
  enqueue(() => send(scene, change, own).finally(() => setTimeout(forget, own.basis ? 50 : 0)));
}

/** Gives elements some values, and shows them at once. */
export function put(scene: Scene, elements: readonly number[], values: Record<string, string | number>): void {
  const puts = amendmentsOf(elements, values);
  submit(scene, { op: 'put', puts }, { amendments: puts });
}

export const amendmentsOf = (elements: readonly number[], values: Record<string, string | number>) =>
  elements.flatMap((element) =>
    Object.entries(values).map(([field, value]) => ({ element, field, value: String(value) })),
  );

export const moveBy = (elements: readonly number[], x: number, y: number): Change => ({
  op: 'put',
  puts: amendmentsOf(elements, { x, y }).map((each) => ({ ...each, relative: true })),
});

/** The edits that were made to a gump, oldest first. */
export const stepsQuery = (name: string) =>
  queryOptions({
    queryKey: ['design steps', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/gump/steps', { params: { query: { class: name } }, signal })),
  });

// Held keys outrun the cache, so these ask which step is next.
const stepsOf = (name: string) => unwrap(api.GET('/api/gump/steps', { params: { query: { class: name } } }));

export function undo(name: string): void {
  enqueue(async () => {
    const step = (await stepsOf(name))?.findLast(({ undone }) => !undone);
    if (step) await unwrap(api.POST('/api/edits/{id}/undo', { params: { path: { id: step.id } } }));
  });
}

export function redo(name: string): void {
  enqueue(async () => {
    const step = (await stepsOf(name))?.find(({ undone }) => undone);
    const answer = step && (await unwrap(api.POST('/api/gump/steps/{id}/redo', { params: { path: { id: step.id } } })));
    if (answer?.refused) throw new Error(answer.refused);
  });
}
