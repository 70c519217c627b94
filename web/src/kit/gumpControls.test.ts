import { expect, test } from 'vitest';
import type { Schemas } from './api';
import { replyOf, toggled } from './gumpControls';

const calls = [
  { type: 'checkbox', switchId: 1, checked: true },
  { type: 'radio', switchId: 2, group: 1, checked: true },
  { type: 'radio', switchId: 3, group: 1 },
  { type: 'radio', switchId: 4, group: 2, checked: true },
  { type: 'text_entry', entryId: 7, text: 'Ann', page: 2 },
  { type: 'label', text: 'not sent' },
] as Schemas['GumpDrawCall'][];

function switchesAfter(...clicks: number[]) {
  const controls = clicks.reduce((state, index) => toggled(calls, index, state), {});
  return replyOf(1, calls, controls).switches;
}

test('an untouched gump sends its initial switches and texts, from every page', () => {
  expect(replyOf(9, calls, {})).toEqual({ button: 9, switches: [1, 2, 4], texts: [{ id: 7, text: 'Ann' }] });
});

test('a reply without controls has only its button', () => {
  expect(replyOf(0, [], {})).toStrictEqual({ button: 0, switches: [] });
});

test('an emptied entry is sent empty', () => {
  expect(replyOf(1, calls, { texts: { 4: '' } }).texts).toEqual([{ id: 7, text: '' }]);
});

test('a checkbox flips', () => {
  expect(switchesAfter(0)).toEqual([2, 4]);
  expect(switchesAfter(0, 0)).toEqual([1, 2, 4]);
});

test('a radio clears only its own group, and stays on when clicked again', () => {
  expect(switchesAfter(2)).toEqual([1, 3, 4]);
  expect(switchesAfter(2, 2)).toEqual([1, 3, 4]);
});
