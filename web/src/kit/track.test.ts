import { expect, test } from 'vitest';
import { Text } from '@codemirror/state';
import { changesAround, lineAfter } from './codeEdits';
import { trackItem } from './track';

const keys = [(item: string) => item, (item: string) => item.toLowerCase()];

test.each([
  ['moved down', 'abc', 'xyabc', 1, 3, true],
  ['edited', 'abc', 'xaBc', 1, 2, true],
  ['deleted', 'abc', 'ac', 1, 1, false],
  ['one of equal items', 'a}b}c', 'x}a}b}c', 3, 5, true],
  ['deleted, with an equal item elsewhere', 'a}b}c', 'a}bc', 3, 3, false],
  ['in an emptied list', 'abc', '', 2, 0, false],
])('an item that is %s', (_, before, after, from, index, isFound) => {
  expect(trackItem([...before], [...after], from, keys)).toEqual({ index, isFound });
});

const doc = (lines: string) => Text.of(lines.split('|'));

test('a line is found after it was indented, and is never past the end', () => {
  expect(lineAfter(doc('a|b|c'), doc('{|  a|  b|  c|}'), 2)).toBe(3);
  expect(lineAfter(doc('a|b|c'), doc('a'), 3)).toBe(1);
});

test.each(['new|one|two|three|new', 'two', 'one|two|two|three', ''])('the changes around a line give %j', (text) => {
  const before = doc('one|two|three');
  expect(changesAround(before, doc(text), 2).apply(before).toString()).toBe(doc(text).toString());
});
