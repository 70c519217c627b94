import { expect, test } from 'vitest';
import { toActionRequest, type Draft } from './draft';

const place = { facet: 'Aster', x: 10, y: 20 };
const draft: Draft = {
  run: ' raid ',
  what: 'creature',
  creature: 'A.Orc',
  decoration: '',
  values: {},
  topics: [],
  place,
};
const bodyOf = (change: Partial<Draft>): unknown => JSON.parse(toActionRequest({ ...draft, ...change }).body ?? '');

test('a draft becomes a placement', () => {
  expect(toActionRequest(draft)).toMatchObject({
    kind: 'place',
    run: 'raid',
    title: 'Placing Orc at Aster 10, 20 for raid',
  });
});

test('only the filled fields of the chosen kind are sent', () => {
  const values = { boss: { hue: '0x485', name: ' ', hitsMultiplier: '1.5' }, creature: { count: '3' } };
  expect(bodyOf({ what: 'boss', values, destination: place })).toEqual({
    what: 'boss',
    type: 'A.Orc',
    place,
    hue: 0x485,
    hitsMultiplier: 1.5,
  });
});

test('empty topics and keywords are dropped', () => {
  const topics = [
    { keywords: 'wolf,,pack', reply: 'Run' },
    { keywords: ' ', reply: '' },
  ];
  expect(bodyOf({ what: 'oracle', values: { oracle: { greeting: 'Hail' } }, topics })).toMatchObject({
    topics: [{ keywords: ['wolf', 'pack'], reply: 'Run' }],
  });
});

test.each<[Partial<Draft>, string]>([
  [{ run: ' ' }, 'Run needs a name'],
  [{ run: '..' }, 'more than dots'],
  [{ run: 'a\nb' }, 'one line'],
  [{ run: 'n'.repeat(65) }, 'at most 64'],
  [{ creature: '' }, 'Pick a creature'],
  [{ place: undefined }, 'Pick a place'],
  [{ what: 'gate' }, 'Pick a destination'],
  [{ what: 'gate', destination: place }, 'Lifetime, in seconds must be filled in'],
  [{ values: { creature: { count: '0' } } }, 'of 1 or more'],
  [{ values: { creature: { count: '2.5' } } }, 'whole number'],
  [{ values: { creature: { count: '9999999999' } } }, 'from 1 to 2147483647'],
  [{ what: 'boss', values: { boss: { hitsMultiplier: 'Infinity' } } }, 'above 0'],
])('%j is refused', (change, message) => {
  expect(() => bodyOf(change)).toThrow(message);
});
