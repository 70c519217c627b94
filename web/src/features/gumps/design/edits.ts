// Sends changes to the server, one at a time and in order, so that the user need not wait for one to make the next.
import { queryOptions } from '@tanstack/react-query';
import { api, gumpPictureQuery, queryClient, setParams, unwrap, type Schemas } from '@/kit';
import { currentPick, keepPick, pickResult, userPicks } from '../pick';
import { previewBody, previewQuery, type Preview } from '../preview';
import { kindOf, useDesign, type Change, type Draft, type Scene, type Scope, type Sent } from './state';

let queue = Promise.resolve();

/** For a layout that our own edits have changed without renumbering its elements, the one that it became. */
const successors = new Map<string | undefined, string | undefined>();

/** Whether an undo or redo may have left the preview on the screen behind the file. */
let isBehind = false;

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
function show({ request, page }: Scene, before: Preview, change: Change, written: Schemas['DesignWritten']): Preview {
  const { layout, picture } = written;
  const keepsNumbers = change.op === 'put';
  const after = { ...before, ...layout, stacks: keepsNumbers ? before.stacks : undefined };
  const { commands, strings } = layout;
  const { queryKey } = previewQuery(request);
  queryClient.setQueryData(gumpPictureQuery({ commands, strings, page }).queryKey, picture);
  const known = queryClient.getQueryData(queryKey);
  const shown = known?.basis === after.basis ? known : (queryClient.setQueryData(queryKey, after) ?? after);
  if (keepsNumbers) keepPick(before, shown);
  if (change.kind === 'page') setParams({ page: layout.pages.at(-1) });
  return shown;
}

async function latestOf({ request, preview }: Scene): Promise<Preview> {
  const { queryKey } = previewQuery(request);
  // Not a refetch, which the news of the undo would cancel.
  if (isBehind) queryClient.setQueryData(queryKey, await unwrap(api.POST('/api/gump', { body: previewBody(request) })));
  isBehind = false;
  return queryClient.getQueryData(queryKey) ?? preview;
}

/** `picked` is what `userPicks` gave when the change was asked for. */
async function send(scene: Scene, change: Change, sent: Sent, picked: number): Promise<void> {
  const latest = await latestOf(scene);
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
  const shown = show(scene, before, change, answer.written);
  if (change.op !== 'put' && picked === userPicks()) pickResult(shown, answer.written.selected);
  if (change.op !== 'put') return successors.clear();
  for (const basis of [...successors.keys(), before.basis]) successors.set(basis, sent.basis);
}

/** Shows a draft until some work has had its turn. */
function hold(draft: Draft, work: (own: Sent, picked: number) => Promise<void>): void {
  const own: Sent = { ...draft };
  const picked = userPicks();
  const { sent, question } = useDesign.getState();
  if (question) return useDesign.setState({ draft: undefined });
  useDesign.setState({ draft: undefined, sent: [...sent, own] });
  const forget = () => useDesign.setState(({ sent }) => ({ sent: sent.filter((other) => other !== own) }));
  // The query cache tells its views of new data in a later task.
  enqueue(() => work(own, picked).finally(() => setTimeout(forget, own.basis ? 50 : 0)));
}

/** Makes a change. The draft is how to show it meanwhile. */
export function submit(scene: Scene, change: Change, draft: Draft = {}): void {
  hold(draft, (own, picked) => send(scene, change, own, picked));
}

type Action = (scene: Scene, selection: readonly number[]) => Change | undefined;

/**
 * Acts on the selection as the changes before this one leave it, so that quick keys do what slow ones would.
 * If the user has picked something else by then, it acts on the elements that were given.
 */
export function submitForSelection(scene: Scene, elements: readonly number[], action: Action, draft: Draft = {}): void {
  hold(draft, async (own, picked) => {
    const preview = await latestOf(scene);
    const isFollowed = picked === userPicks() && preview.basis !== scene.preview.basis;
    const selection = isFollowed ? (currentPick(preview)?.elements ?? []) : elements;
    if (selection.length === 0) return;
    const { commands, strings } = preview;
    const drawn = gumpPictureQuery({ commands, strings, page: scene.page });
    const now = isFollowed ? { ...scene, preview, picture: await queryClient.ensureQueryData(drawn) } : scene;
    const change = action(now, selection);
    if (change) await send(now, change, own, picked);
  });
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
    isBehind = true;
    if (step) await unwrap(api.POST('/api/edits/{id}/undo', { params: { path: { id: step.id } } }));
  });
}

export function redo(name: string): void {
  enqueue(async () => {
    const step = (await stepsOf(name))?.find(({ undone }) => undone);
    isBehind = true;
    const answer = step && (await unwrap(api.POST('/api/gump/steps/{id}/redo', { params: { path: { id: step.id } } })));
    if (answer?.refused) throw new Error(answer.refused);
  });
}
