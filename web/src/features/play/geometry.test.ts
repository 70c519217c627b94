import { expect, test } from 'vitest';
import { directions, directionTo, freeTile, standings, tileAt } from './geometry';
import type { Entity } from './types';

const at = (serial: number, x: number, y: number) => ({ serial, x: 100 + x, y: 100 + y, z: 0 }) as Entity;
const player = at(1, 0, 0);

test('a click on what stands on a tile is on that tile, and in its direction', () => {
  const ring = [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ] as const;
  ring.forEach(([x, y], index) => {
    const standing = standings(player, [at(2, x, y)]).find(({ entity }) => entity !== player) ?? player;
    expect(tileAt(standing)).toEqual({ x, y });
    expect(directionTo(standing)).toBe(directions[index]);
  });
});

test('things that share a tile are drawn apart, and the nearer in front', () => {
  const placed = standings(
    player,
    [2, 3, 4, 5].map((serial) => at(serial, 1, 0)),
  );
  expect(new Set(placed.map(({ x, y }) => `${x},${y}`)).size).toBe(5);
  expect(placed.map(({ entity }) => entity.serial)).toEqual([1, 2, 3, 4, 5]);
});

test('something new goes on a tile of its own', () => {
  expect(freeTile({ player, nearby: [] })).toBe('2,0');
  expect(freeTile({ player, nearby: [at(2, 2, 0)] })).toBe('0,2');
});
