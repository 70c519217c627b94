// The geometry of Design mode. All of it is in pixels from the gump's origin.

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  w: number;
  h: number;
}

/** Where an element lies. */
export interface Placed extends Rect {
  element: number;
}

/** A line to which something has snapped. */
export interface Guide {
  axis: Axis;
  at: number;
}

export type Axis = 'x' | 'y';
const sizeOf = (rect: Rect, axis: Axis) => (axis === 'x' ? rect.w : rect.h);
export const areaOf = (rect: Rect) => rect.w * rect.h;

export function boundsOf(rects: readonly Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.w));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.h));
  return { x, y, w: right - x, h: bottom - y };
}

export const between = (a: Point, b: Point) => boundsOf([a, b].map((point) => ({ ...point, w: 0, h: 0 })));

export const overlaps = (a: Rect, b: Rect) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export const encloses = (outer: Rect, inner: Rect) => areaOf(boundsOf([outer, inner])) === areaOf(outer);

/** The elements under a point, the smallest first: a text's empty box often lies over a button. */
export const under = (all: readonly Placed[], point: Point) =>
  all
    .filter((each) => overlaps(each, { ...point, w: 0.01, h: 0.01 }))
    .sort((a, b) => areaOf(a) - areaOf(b) || b.element - a.element);

export interface Snapping {
  /** The size of the grid, or 0. */
  grid: number;
  neighbours: readonly Rect[];
  /** How near a neighbour's line must be. */
  reach: number;
}

const linesOf = (rect: Rect, axis: Axis) =>
  [0, 0.5, 1].map((fraction) => rect[axis] + Math.floor(fraction * sizeOf(rect, axis)));

/** How far some lines must go on to meet a neighbour's edge or middle, or else for the first to be on the grid. */
function pull(lines: number[], axis: Axis, { grid, neighbours, reach }: Snapping): { by: number; guides: Guide[] } {
  const [nearest] = neighbours
    .flatMap((neighbour) => linesOf(neighbour, axis))
    .flatMap((at) => lines.map((line) => ({ at, by: at - line })))
    .filter(({ by }) => Math.abs(by) <= reach)
    .sort((a, b) => Math.abs(a.by) - Math.abs(b.by));
  if (nearest) return { by: nearest.by, guides: [{ axis, at: nearest.at }] };
  const [first = 0] = lines;
  return { by: grid > 0 ? Math.round(first / grid) * grid - first : 0, guides: [] };
}

/** Snaps the move of a rectangle. It does not leave a line that the pointer has not left. */
export function snapMove(rect: Rect, by: Point, snapping: Snapping): { by: Point; guides: Guide[] } {
  const moved = { ...rect, x: rect.x + by.x, y: rect.y + by.y };
  const along = (axis: Axis) => (by[axis] === 0 ? { by: 0, guides: [] } : pull(linesOf(moved, axis), axis, snapping));
  const [x, y] = [along('x'), along('y')];
  return { by: { x: by.x + x.by, y: by.y + y.by }, guides: [...x.guides, ...y.guides] };
}

/** Drags the edges that a handle holds: -1 is the left or top one, and 1 the other. The size stays above 0. */
export function resize(rect: Rect, handle: Point, by: Point, snapping: Snapping): { rect: Rect; guides: Guide[] } {
  const along = (axis: Axis) => {
    const [start, end] = [rect[axis], rect[axis] + sizeOf(rect, axis)];
    if (handle[axis] === 0) return { start, end, guides: [] };
    const edge = (handle[axis] < 0 ? start : end) + by[axis];
    const { by: further, guides } = pull([edge], axis, snapping);
    return handle[axis] < 0
      ? { start: Math.min(edge + further, end - 1), end, guides }
      : { start, end: Math.max(edge + further, start + 1), guides };
  };
  const [x, y] = [along('x'), along('y')];
  const guides = [...x.guides, ...y.guides];
  return { rect: { x: x.start, y: y.start, w: x.end - x.start, h: y.end - y.start }, guides };
}

/** How far an element is to move along one axis. */
export interface Step {
  element: number;
  axis: Axis;
  by: number;
}

/** Lines elements up with the start (0), middle (0.5) or end (1) of them all. */
export function align(all: readonly Placed[], axis: Axis, fraction: number): Step[] {
  const lineOf = (rect: Rect) => rect[axis] + Math.floor(fraction * sizeOf(rect, axis));
  const line = lineOf(boundsOf(all));
  return all.map((each) => ({ element: each.element, axis, by: line - lineOf(each) }));
}

/** Makes the gaps between elements equal. The first and the last stay. */
export function distribute(all: readonly Placed[], axis: Axis): Step[] {
  const sorted = all.toSorted((a, b) => a[axis] - b[axis]);
  const sizes = sorted.map((each) => sizeOf(each, axis));
  const start = sorted[0]?.[axis] ?? 0;
  const filled = (count: number) => sizes.slice(0, count).reduce((sum, size) => sum + size, 0);
  const gap = ((sorted.at(-1)?.[axis] ?? 0) - start - filled(sorted.length - 1)) / (sorted.length - 1);
  return sorted.map((each, i) => ({
    element: each.element,
    axis,
    by: Math.round(start + filled(i) + i * gap) - each[axis],
  }));
}

/** A place inside a gump at which nothing starts. Places fill a column downwards, and then the next. */
export function freePlace({ width, height }: { width: number; height: number }, taken: readonly Point[]): Point {
  const [row, column] = [30, 50];
  const top = 10 * Math.round(height / 40);
  const place = { x: 10 * Math.round(width / 40), y: top };
  while (taken.some(({ x, y }) => x === place.x && y === place.y)) {
    place.y += row;
    if (place.y + 2 * row > height) Object.assign(place, { x: place.x + column, y: top });
  }
  return place;
}
