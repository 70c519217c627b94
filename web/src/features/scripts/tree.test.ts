import { expect, test } from 'vitest';
import { buildTree, openRows, type Class, type Grouping, type Method } from './tree';

const classes = [
  { name: 'S.Bag10', file: 'Items/Bags.cs' },
  { name: 'S.Bag10.Lid', file: 'Items/Bags.cs', isNested: true },
  { name: 'S.Bag2', file: 'Items/Bags.cs' },
  { name: 'S.Z.Orc', file: 'A.cs' },
] as Class[];

function rows(grouping: Grouping, open: string[]): string {
  const methods = new Map([['S.Bag10', [{ name: '.ctor', line: 3 } as Method]]]);
  return openRows(buildTree(classes, grouping).root.children, new Set(open), methods)
    .map(({ node, level }) => '-'.repeat(level) + node.label)
    .join(' ');
}

test('namespaces come before classes, which sort by number', () => {
  expect(rows('namespace', ['S'])).toBe('S -Z -Bag2 -Bag10');
});

test('an open class lists its nested classes and then its methods', () => {
  expect(rows('folder', ['/Items', '/Items/Bags.cs', 'S.Bag10'])).toBe(
    'Items -Bags.cs --Bag2 --Bag10 ---Lid ---Bag10 A.cs',
  );
});
