import { expect, test } from 'vitest';
import type { SearchResult } from '@/kit';
import { rankGroups } from './ranking';

const group = (label: string, more?: Partial<SearchResult>) => ({
  heading: label,
  results: [{ label, href: '', ...more }],
});

test('groups are ranked by their first result, and empty ones are dropped', () => {
  const groups = [
    group('bag', { isFallback: true }),
    group('BigAxe'),
    { heading: 'none', results: [] },
    group('BagBall'),
    group('Item.Bag'),
    group('B.cs', { isExact: true }),
  ];
  expect(rankGroups(groups, 'BAG').map(({ heading }) => heading)).toEqual([
    'B.cs',
    'Item.Bag',
    'BagBall',
    'BigAxe',
    'bag',
  ]);
});
