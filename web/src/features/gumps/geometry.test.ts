import { expect, test } from 'vitest';
import { isBeyondScreen, layOutStage, screen } from './geometry';

const at = (left: number, top: number) => ({ left, top, width: 200, height: 100 });

test('a gump may touch the edge of the window', () => {
  expect([at(0, 0), at(600, 500), at(601, 0), at(0, -1)].map(isBeyondScreen)).toEqual([false, false, true, true]);
});

test('the stage grows to hold a gump that sticks out', () => {
  expect(layOutStage(at(-50, 550), screen, 2)).toEqual({
    box: at(-50, 550),
    left: -50,
    top: 0,
    width: 850,
    height: 650,
    scale: 2,
  });
});

test('a distant gump is drawn just outside the window', () => {
  expect(layOutStage(at(1e9, -1e9), screen, 1).box).toEqual(at(816, -116));
});

test('Fit takes the tighter side, within limits', () => {
  const scale = (width: number, height: number) => layOutStage(at(0, 0), { width, height }, 'fit').scale;
  expect([scale(400, 600), scale(8000, 6000), scale(-32, -32)]).toEqual([0.5, 2, 0.05]);
});
