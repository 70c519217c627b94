import { expect, test } from 'vitest';
import type { Schemas } from '@/kit';
import { creationStep, freeName, guessArgument, namesIn, requiredParameters } from './creation';

test('a name is the last word of the class, unless that is taken or is a keyword', () => {
  const names = ['A.PrizeStone', 'A.Lockpick2', 'A.DisplayCase', 'A.PowerScrollAOS', 'A.BOD'];
  expect(names.map((name) => freeName(name, ['stone', 'stone2']))).toEqual([
    'stone3',
    'lockpick',
    'case2',
    'scroll',
    'thing',
  ]);
  expect(namesIn(['give a = new X()', ' player bob', 'use c'])).toEqual(['a', 'bob']);
});

test('a class is named in full only where its short name is shared', () => {
  const classes = [{ name: 'A.Gold' }, { name: 'A.Orc' }, { name: 'B.Orc' }];
  expect(creationStep({ name: 'A.Gold', isOnGround: false, args: [], amount: 5, at: '2,0' }, classes, [])).toBe(
    'give gold = new Gold() { Amount = 5 }',
  );
  expect(creationStep({ name: 'A.Orc', isOnGround: true, args: ['me', '1'], at: '2,0' }, classes, [])).toBe(
    'place orc = new A.Orc(me, 1) at 2,0',
  );
});

test('the simplest constructable constructor is used, and never the one for loading', () => {
  const constructor = (attributes: string[], ...parameters: Schemas['BrowseParameter'][]) =>
    ({ modifiers: ['public'], attributes, parameters }) as Schemas['BrowseMethod'];
  const loading = constructor([], { type: 'Serial', name: 'serial' });
  const owned = constructor([], { type: 'Mobile', name: 'owner' }, { type: 'int', name: 'hue', default: '0' });
  const marked = constructor(['Constructable'], { type: 'int', name: 'amount' }, { type: 'SkillName', name: 'skill' });
  const args = (...constructors: Schemas['BrowseMethod'][]) => requiredParameters({ constructors }).map(guessArgument);
  expect(args(loading, owned)).toEqual(['me']);
  expect(args(loading, owned, marked)).toEqual(['1', 'default(SkillName)']);
});
