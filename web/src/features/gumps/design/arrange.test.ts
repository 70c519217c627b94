import { expect, test } from 'vitest';
import { align, distribute, freePlace, resize, snapMove, under } from './arrange';

const at = (element: number, x: number, w: number) => ({ element, x, y: 0, w, h: 10 });
const free = { grid: 0, neighbours: [], reach: 4 };

test('a neighbour goes before the grid, and an axis that was not dragged stays', () => {
  const snapping = { grid: 10, neighbours: [at(1, 53, 100)], reach: 4 };
  const rect = { x: 3, y: 3, w: 20, h: 10 };
  expect(snapMove(rect, { x: 48, y: 0 }, snapping)).toEqual({ by: { x: 50, y: 0 }, guides: [{ axis: 'x', at: 53 }] });
  expect(snapMove(rect, { x: 9, y: 40 }, snapping).by).toEqual({ x: 7, y: 37 });
});

test('a handle moves only its own edges, and cannot cross the others', () => {
  const rect = { x: 10, y: 10, w: 20, h: 20 };
  expect(resize(rect, { x: -1, y: 0 }, { x: -5, y: 9 }, free).rect).toEqual({ x: 5, y: 10, w: 25, h: 20 });
  expect(resize(rect, { x: 1, y: 1 }, { x: -99, y: 1 }, free).rect).toEqual({ x: 10, y: 10, w: 1, h: 21 });
});

test('aligning and distributing', () => {
  const all = [at(0, 100, 10), at(1, 0, 10), at(2, 20, 30)];
  expect(align(all, 'x', 1).map(({ by }) => by)).toEqual([0, 100, 60]);
  expect(distribute(all, 'x').map(({ element, by }) => [element, by])).toEqual([
    [1, 0],
    [2, 20],
    [0, 0],
  ]);
});

test('a small element is hit before a large one that lies over it', () => {
  expect(under([at(0, 5, 10), at(1, 0, 99), at(2, 50, 5)], { x: 6, y: 6 }).map((hit) => hit.element)).toEqual([0, 1]);
});

test('new elements start inside the gump, each at its own place', () => {
  const taken: { x: number; y: number }[] = [];
  while (taken.length < 20) taken.push(freePlace({ width: 400, height: 300 }, taken));
  expect(new Set(taken.map(({ x, y }) => `${x},${y}`)).size).toBe(20);
  expect(taken.filter(({ x, y }) => x > 370 || y > 270)).toEqual([]);
});
