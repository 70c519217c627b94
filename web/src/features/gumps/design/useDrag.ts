// Turns the pointer into picks, moves and resizes. Nothing here waits for the server.
import { useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { pickCalls } from '../pick';
import { move, movesOf } from './actions';
import { areaOf, between, boundsOf, encloses, resize, snapMove, under } from './arrange';
import type { Guide, Placed, Point, Rect, Snapping } from './arrange';
import { amendmentsOf, submit } from './edits';
import { useDesign, type Scene } from './state';

/** In pixels of the screen: how far a press must go to be a drag, and how near a neighbour attracts. */
const dragStart = 3;
const snapReach = 4;

/** What a drag shows besides the elements. */
export interface Marks {
  guides?: Guide[];
  band?: Rect;
  /** The new place of an element that is being resized. */
  resized?: Placed;
  hovered?: Placed;
}

interface Gesture {
  from: Point;
  hasMoved: boolean;
  /** Shows a drag, and returns what to do if it ends there. */
  drag: (by: Point, event: PointerEvent) => () => void;
  finish: () => void;
}

/** `places` are where the elements are shown, with the moves that are still on their way. */
export function useDrag(scene: Scene, places: Placed[], selection: readonly number[]) {
  const origin = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>(undefined);
  const [marks, setMarks] = useState<Marks>({});
  const pick = (elements: readonly number[]) => pickCalls(scene.preview, [...elements]);

  const scale = () => {
    const world = origin.current?.closest<HTMLElement>('.stage-world');
    return world ? world.getBoundingClientRect().width / world.offsetWidth : 1;
  };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left = 0, top = 0 } = origin.current?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) / scale(), y: (clientY - top) / scale() };
  };
  const snapping = (event: PointerEvent, moving: ReadonlyMap<number, unknown>): Snapping => {
    const { grid, snapsToNeighbours } = useDesign.getState();
    const neighbours = snapsToNeighbours ? places.filter(({ element }) => !moving.has(element)) : [];
    return event.altKey ? { grid: 0, neighbours: [], reach: 0 } : { grid, neighbours, reach: snapReach / scale() };
  };

  const moving = (elements: readonly number[]): Gesture['drag'] => {
    const bounds = boundsOf(places.filter(({ element }) => elements.includes(element)));
    return (free, event) => {
      const straight = Math.abs(free.x) > Math.abs(free.y) ? { x: free.x, y: 0 } : { x: 0, y: free.y };
      const wanted = event.shiftKey ? straight : free;
      const { by, guides } = snapMove(bounds, wanted, snapping(event, movesOf(elements, wanted)));
      useDesign.setState({ draft: { moves: movesOf(elements, by) } });
      setMarks({ guides });
      return () => move(scene, elements, by);
    };
  };

  const resizing =
    (own: Placed, handle: Point): Gesture['drag'] =>
    (by, event) => {
      const { element } = own;
      const { rect, guides } = resize(own, handle, by, snapping(event, new Map([[element, by]])));
      const steps = (['x', 'y', 'w', 'h'] as const).map((field) => [field, rect[field] - own[field]] as const);
      const changes = Object.fromEntries(steps.filter(([, step]) => step !== 0));
      const puts = amendmentsOf([element], changes).map((each) => ({ ...each, relative: true }));
      const draft = { amendments: amendmentsOf([element], { ...rect }) };
      useDesign.setState({ draft });
      setMarks({ guides, resized: { element, ...rect } });
      return () => (puts.length > 0 ? submit(scene, { op: 'put', puts }, draft) : cancel());
    };

  const banding =
    (from: Point, kept: readonly number[]): Gesture['drag'] =>
    (by) => {
      const band = between(from, { x: from.x + by.x, y: from.y + by.y });
      setMarks({ band });
      const inside = places.filter((each) => encloses(band, each)).map(({ element }) => element);
      return () => pick([...new Set([...kept, ...inside])]);
    };

  /** A drag on something that most of the gump lies on draws a band, until a click has selected it. */
  const isGround = (hit: Placed) => areaOf(hit) > areaOf(boundsOf(places)) / 3 && !selection.includes(hit.element);

  const begin = (event: PointerEvent, from: Point): Pick<Gesture, 'drag' | 'finish'> => {
    const handle = (event.target as HTMLElement).dataset.handle?.split(',').map(Number);
    const own = places.find(({ element }) => element === selection[0]);
    if (handle && own) return { drag: resizing(own, { x: handle[0] ?? 0, y: handle[1] ?? 0 }), finish: cancel };

    const hits = under(places, from);
    const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
    const [smallest] = hits;
    const held = hits.find((each) => selection.includes(each.element) && areaOf(each) <= 2 * areaOf(smallest ?? each));
    const hit = held ?? smallest;
    const click = () => {
      const next = hits[(hits.findIndex(({ element }) => element === selection[0]) + 1) % hits.length];
      const element = (event.altKey ? next : hit)?.element;
      if (element === undefined) return isAdding ? undefined : pick([]);
      if (!isAdding) return selection.join() === String(element) ? undefined : pick([element]);
      pick(selection.includes(element) ? selection.filter((each) => each !== element) : [...selection, element]);
    };
    if (!hit || isGround(hit)) return { drag: banding(from, isAdding ? selection : []), finish: click };
    if (held) return { drag: moving(selection), finish: click };
    const elements = isAdding ? [...selection, hit.element] : [hit.element];
    pick(elements);
    return { drag: moving(elements), finish: event.altKey ? click : cancel };
  };

  function cancel() {
    gesture.current = undefined;
    setMarks({});
    useDesign.setState({ draft: undefined });
  }

  const handlers = {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.button !== 0 || event.target instanceof HTMLTextAreaElement || useDesign.getState().question) return;
      event.currentTarget.focus({ preventScroll: true });
      event.currentTarget.setPointerCapture(event.pointerId);
      const from = pointOf(event);
      gesture.current = { from, hasMoved: false, ...begin(event, from) };
    },
    onPointerMove(event: PointerEvent) {
      const at = pointOf(event);
      const { current } = gesture;
      if (!current) {
        const [hovered] = under(places, at);
        return hovered?.element === marks.hovered?.element ? undefined : setMarks({ hovered });
      }
      const by = { x: Math.round(at.x - current.from.x), y: Math.round(at.y - current.from.y) };
      current.hasMoved ||= Math.hypot(by.x, by.y) * scale() >= dragStart;
      if (current.hasMoved) current.finish = current.drag(by, event);
    },
    onPointerUp() {
      const { current } = gesture;
      gesture.current = undefined;
      setMarks({});
      current?.finish();
    },
    onPointerLeave: () => gesture.current ?? setMarks({}),
    onPointerCancel: cancel,
    onKeyDown(event: KeyboardEvent) {
      if (!gesture.current) return;
      event.stopPropagation();
      if (event.key === 'Escape') cancel();
    },
  };
  return { origin, marks, handlers };
}
