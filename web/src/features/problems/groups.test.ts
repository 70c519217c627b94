import { expect, test } from 'vitest';
import { groupByCause, rowsOf } from './groups';
import type { Problem } from './problems';

/** One problem for each letter, which is its cause. A dot has none. */
const problemsOf = (causes: string) =>
  [...causes].map((cause, line) => ({ line, cause: cause === '.' ? undefined : cause }) as Problem);

function rows(causes: string, open: string[]): string {
  const problems = problemsOf(causes);
  return rowsOf(problems, groupByCause(problems), open)
    .map((row) => ('group' in row ? `[${row.group.cause}]` : `${row.isInGroup ? '-' : ''}${row.problem.line}`))
    .join(' ');
}

test('a group needs five problems with one cause', () => {
  expect([...groupByCause(problemsOf('aaaabbbbb.....')).keys()]).toEqual(['b']);
});

test('a closed group takes the place of its first problem', () => {
  expect(rows('.aab.aaa', [])).toBe('0 [a] 3 4');
});

test('an open group lists its problems together', () => {
  expect(rows('.aab.aaa', ['a', 'b'])).toBe('0 [a] -1 -2 -5 -6 -7 3 4');
});
