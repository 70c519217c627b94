import { expect, test } from 'vitest';
import L from 'leaflet';
import type { Schemas } from '@/kit';
import { coordinateError } from './coordinates';
import { boundsOf, centreOf, extentOf, gameCoordinates, tileAt } from './layers';
import type { Facet } from './queries';
import { chooseFacet } from './selection';

test('y grows downwards, and a tile is one pixel at zoom 0', () => {
  const centre = centreOf({ x: 10, y: 20 });
  expect(gameCoordinates.latLngToPoint(centre, 0)).toEqual(L.point(10.5, 20.5));
  expect(gameCoordinates.latLngToPoint(centre, 1)).toEqual(L.point(21, 41));
});

test('a point lies in the tile to its upper left, also off the map', () => {
  expect(tileAt(centreOf({ x: 7167, y: 4095 }))).toEqual({ x: 7167, y: 4095 });
  expect(tileAt(L.latLng(3.99, -0.01))).toEqual({ x: -1, y: 3 });
});

test('an area holds its last tile and no more', () => {
  const bounds = boundsOf({ x: 100, y: 200, width: 10, height: 5 });
  const tiles = [
    { x: 109, y: 204 },
    { x: 110, y: 204 },
    { x: 109, y: 205 },
  ];
  expect(tiles.map((tile) => bounds.contains(centreOf(tile)))).toEqual([true, false, false]);
});

test('a highlight covers its spawn points, and for a place its regions and landmarks', () => {
  const regions = [{ areas: [{ x: 0, y: 10, width: 20, height: 20 }] }];
  const overview = { marks: [{ x: 5, y: 15 }], landmarks: [{ x: 50, y: 2 }], regions } as Schemas['AtlasOverview'];
  expect(extentOf({ key: '', overview, withPlace: false })?.toBBoxString()).toBe('5.5,15.5,5.5,15.5');
  expect(extentOf({ key: '', overview, withPlace: true })?.toBBoxString()).toBe('0,2.5,50.5,30');
  expect(extentOf({ key: '', overview: { ...overview, marks: [] }, withPlace: false })).toBeUndefined();
});

const aster = { name: 'Aster', width: 256, height: 128, radar: 'v1', points: 2, regionSpawns: 0 } as Facet;
const moor = { ...aster, name: 'Moor', radar: '', points: 1, regionSpawns: 2 };

test('a typed coordinate must lie on the map, if its size is known', () => {
  expect(coordinateError('x', '255', aster)).toBeUndefined();
  expect(coordinateError('y', '128', aster)).toBe('Y must be a whole number from 0 to 127.');
  expect(coordinateError('y', '128', moor)).toBeUndefined();
  expect(['', '-1', '1.5', '1e2'].map((text) => coordinateError('x', text) === undefined)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a facet is chosen by name in any case, or else by its spawns', () => {
  expect(chooseFacet([aster, moor], 'ASTER')).toBe(aster);
  expect(chooseFacet([aster, moor], 'gone')).toBe(moor);
  expect(chooseFacet([], '')).toBeUndefined();
});
