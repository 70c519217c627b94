import { expect, test } from 'vitest';
import { pairDrops, remember, type Drop, type Loot } from './compare';

const drop = (name: string, share: number, more: Partial<Drop> = {}) =>
  ({ class: name, share, margin: 0.05, meanAmount: 1, amountMargin: 0, rare: share === 0, ...more }) as Drop;

const lootOf = (...drops: Drop[]) => ({ kills: 200, gold: {}, drops, rewards: [] }) as unknown as Loot;

test('only a difference beyond the margins is a change, and changes come first', () => {
  const before = [drop('Gem', 0.5), drop('Bone', 0.5), drop('Ash', 1), drop('Gone', 0.4), drop('Fluke', 0.01)];
  const after = [drop('Gem', 0.54), drop('Bone', 0.8), drop('Ash', 1, { meanAmount: 3 }), drop('Relic', 0)];
  const pairs = pairDrops(before, after, true);
  expect(pairs.map((pair) => `${pair.drop.class} ${pair.isChanged}`)).toEqual([
    'Bone true',
    'Ash true',
    'Relic true',
    'Gone true',
    'Gem false',
    'Fluke false',
  ]);
  expect(pairDrops(before, after, false).some((pair) => pair.isChanged)).toBe(false);
});

test('a save that only moves lines keeps the comparison', () => {
  const [first, second] = [lootOf(drop('Gem', 0.5)), lootOf(drop('Gem', 0.9))];
  const moved = lootOf(drop('Gem', 0.9, { line: 12 }));
  expect(remember(undefined, first).before).toBeUndefined();
  expect(remember(remember({ latest: first }, second), moved)).toEqual({ latest: moved, before: first });
});
