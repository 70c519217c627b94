import { expect, test } from 'vitest';
import { mayHide, problemMatcher } from './matching';

const rules = [{ name: 'art' }, { name: 'cliloc' }];

test('a whole rule name in the filter selects the rule, and other words match text', () => {
  expect(problemMatcher('Art', '', rules)('cliloc', 'Cart.cs')).toBe(false);
  expect(problemMatcher('ar', '', rules)('cliloc', 'Cart.cs')).toBe(true);
  expect(problemMatcher('art cliloc bag', '', rules)('cliloc', 'Bag.cs')).toBe(true);
  expect(problemMatcher('art bag', '', rules)('art', 'Box.cs')).toBe(false);
  expect(problemMatcher('', 'art', rules)('cliloc', '')).toBe(false);
});

test.each([
  ['rule=art&file=A.cs', { rule: 'art' }, true],
  ['rule=art&file=A.cs', { rule: 'cliloc' }, false],
  ['rule=art&file=A.cs', { rule: 'art', lenient: true }, false],
  ['rule=art&file=A.cs', { rule: 'art', file: 'B.cs' }, false],
  ['rule=art&file=A.cs&related=B.cs', { rule: 'art', file: 'B.cs' }, true],
  ['rule=gump-page&file=A.cs&gump=Map', { rule: 'gump-page', file: 'B.cs', subject: 'Map' }, true],
  ['rule=gump-page&file=A.cs&gump=Map', { rule: 'gump-page', file: 'A.cs', subject: 'Sign' }, false],
  ['rule=serialization&file=A.cs&subject=Bag.Serialize', { rule: 'serialization', file: 'B.cs', subject: 'Bag' }, true],
])('whether the finding %s may be hidden by the skip %j', (address, skip, isHidden) => {
  expect(mayHide({ ...skip, reason: '' }, new URLSearchParams(address))).toBe(isHidden);
});
