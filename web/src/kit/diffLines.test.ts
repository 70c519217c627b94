import { expect, test } from 'vitest';
import { diffLines } from './diffLines';

const shown = (...diff: string[]) =>
  diffLines(diff.join('\n')).map(({ kind, number, text, changed }) =>
    [kind, number, changed ? text.slice(...changed) : text].filter(Boolean).join(' '),
  );

test('lines are numbered, and a replacement marks the words that differ', () => {
  expect(
    shown('--- a/A.cs', '+++ b/A.cs', '@@ -7,2 +7,2 @@', ' {', '-x.AddLable(1);', '+x.AddLabel(1);', ''),
  ).toEqual(['file A.cs', 'same 7 {', 'removed 8 AddLable', 'added 8 AddLabel']);
});

test('code that looks like a header stays code', () => {
  expect(shown('--- a/A.cs', '+++ b/A.cs', '@@ -0,0 +1 @@', '+++ b/c;', '@@ -9 +9,0 @@', '--- i;')).toEqual([
    'file A.cs',
    'added 1 ++ b/c;',
    'gap',
    'removed 9 -- i;',
  ]);
});
