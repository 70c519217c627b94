import { expect, test } from 'vitest';
import { trackPick, type PickState } from './pick';
import type { Preview } from './preview';

/** A gump with one label for each text, each added by its own line. */
const gump = (...texts: string[]) =>
  ({
    class: 'A',
    shown: 'A',
    drawCalls: texts.map((text, index) => ({ type: 'label', text, file: 'A.cs', line: index + 1 })),
  }) as Preview;

const pick: PickState = {
  preview: gump('North', 'East', 'South'),
  file: 'A.cs',
  line: 2,
  elements: [1],
  isWholeLine: false,
  serial: 1,
};

test('a pick follows its element through an edit', () => {
  expect(trackPick(gump('Up', 'North', 'Eastward', 'South'), pick)).toMatchObject({ elements: [2], line: 3 });
});

test('a deleted element is not replaced by its neighbour', () => {
  expect(trackPick(gump('North', 'South'), pick)?.elements).toEqual([]);
});

test('a pick is dropped when another gump is shown', () => {
  expect(trackPick({ ...pick.preview, shown: 'B' }, pick)).toBeUndefined();
});
