import { expect, test } from 'vitest';
import { count, duration, fileName, hex, matcher, qualifier, shortName } from './format';
import { filterClasses } from './scripts';

test('numbers', () => {
  expect([0, 0xf61].map(hex)).toEqual(['0x0', '0xF61']);
  expect([0, 1, 6287].map((n) => count(n, 'file'))).toEqual(['0 files', '1 file', '6,287 files']);
  expect(count(2, 'body', 'bodies')).toBe('2 bodies');
  expect([0, 90, 300, 5400, 7200].map(duration)).toEqual(['0 s', '90 s', '5 min', '90 min', '2 h']);
});

test.each([
  ['Server.Items.Bag', 'Server.Items', 'Bag'],
  ['Bag', '', 'Bag'],
])('the parts of the name %s', (name, outer, last) => {
  expect([qualifier(name), shortName(name)]).toEqual([outer, last]);
});

test.each([
  ['Scripts/Items/Bag.cs', 'Bag.cs'],
  ['C:\\My Shard\\', 'My Shard'],
  ['/', '/'],
])('the file name of %s', (path, name) => {
  expect(fileName(path)).toBe(name);
});

test('a filter needs every word, in any order and case, and is not a pattern', () => {
  expect(['Dire Wolf', 'wolf, dire', 'wolf'].map(matcher(' DIRE  wolf '))).toEqual([true, true, false]);
  expect(['a.c', 'abc'].map(matcher('a.c'))).toEqual([true, false]);
  expect(matcher('')('anything')).toBe(true);
});

test('classes are ranked by prefix, then by short name, then by namespace', () => {
  const classes = ['Bags.Pouch', 'A.BigBag', 'Z.BagOfSending', 'Z.Bag', 'A.Sword'].map((name) => ({ name }));
  expect(filterClasses(classes, 'bag').map(({ name }) => name)).toEqual([
    'Z.Bag',
    'Z.BagOfSending',
    'A.BigBag',
    'Bags.Pouch',
  ]);
});
