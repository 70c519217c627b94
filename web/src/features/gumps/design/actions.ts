// What the toolbar and the keys do to the selection.
import { overlaps, type Point, type Step } from './arrange';
import { moveBy, submit, submitForSelection } from './edits';
import { placesOf, useDesign, type Scene } from './state';

/** The offer by which the selection would move now. */
export function chosenReach() {
  const { reach, scopes } = useDesign.getState();
  return reach?.offers.find(({ scope }) => scope === scopes[reach.kind]) ?? reach?.offers[0];
}

/** Where a move takes the selection, and the elements that go with it. */
export function movesOf(elements: readonly number[], by: Point): Map<number, Point> {
  // The reach was found with a move of one pixel each way.
  const followers = (chosenReach()?.shifts ?? []).map(
    ({ element, dx, dy }) => [element, { x: dx * by.x, y: dy * by.y }] as const,
  );
  return new Map([...followers.filter(([, { x, y }]) => x || y), ...elements.map((each) => [each, by] as const)]);
}

export function move(scene: Scene, elements: readonly number[], by: Point): void {
  if (by.x === 0 && by.y === 0) return useDesign.setState({ draft: undefined });
  const draft = { moves: movesOf(elements, by) };
  submitForSelection(scene, elements, (_, selection) => moveBy(selection, by.x, by.y), draft);
}

/** Moves elements each by its own step. Those that stay are named too, so that an edit keeps them where they are. */
export function arrange(scene: Scene, steps: Step[]): void {
  const puts = steps.map(({ element, axis, by }) => ({ element, field: axis, value: String(by), relative: true }));
  submit(scene, { op: 'put', puts });
}

export type Order = 'forward' | 'backward' | 'front' | 'back';

/** The element of the same page that one must go past. A step goes past the nearest that it overlaps, if any does. */
export function elementPast(scene: Scene, element: number, order: Order): number | undefined {
  const calls = scene.preview.drawCalls;
  const isUp = order === 'forward' || order === 'front';
  const places = placesOf(scene);
  const own = places.find((each) => each.element === element);
  const beyond = (isUp ? places : places.toReversed()).filter(
    (each) =>
      (isUp ? each.element > element : each.element < element) && calls[each.element]?.page === calls[element]?.page,
  );
  if (order === 'front' || order === 'back') return beyond.at(-1)?.element;
  return (beyond.find((each) => own && overlaps(each, own)) ?? beyond[0])?.element;
}

export function reorder(scene: Scene, elements: readonly number[], order: Order): void {
  submitForSelection(scene, elements, (now, selection) => {
    const [element] = selection;
    const past = element === undefined || selection.length > 1 ? undefined : elementPast(now, element, order);
    return past === undefined ? undefined : { op: 'reorder', elements: [...selection], past };
  });
}

export function apply(scene: Scene, op: 'duplicate' | 'delete', elements: readonly number[]): void {
  submitForSelection(scene, elements, (_, selection) => ({ op, elements: [...selection] }));
}

/** Lets the user change an element's text: where it stands, or among the clilocs. */
export function editText({ preview }: Scene, element?: number): void {
  const call = element === undefined ? undefined : preview.drawCalls[element];
  if (call?.cliloc !== undefined) useDesign.setState({ gallery: 'cliloc' });
  else if (call?.text !== undefined) useDesign.setState({ typingIn: element });
  else if (call) useDesign.setState({ gallery: ['gumpId', 'normalId', 'itemId'].find((field) => field in call) });
}
