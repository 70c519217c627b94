import ts from 'typescript';
import { expect, test } from 'vitest';

const sources = import.meta.glob<string>(['/src/**/*.{ts,tsx}', '!**/*.d.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

type Graph = Record<string, string[]>;

/** The source files that a file imports. Type-only and dynamic imports count too. */
function importsOf(file: string, text: string): string[] {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => {
    if (!/^(\.|@\/)/.test(fileName)) return [];
    const path = new URL(fileName.replace(/^@/, '/src'), `file://${file}`).pathname;
    return ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((end) => path + end).filter((name) => name in sources);
  });
}

function cyclesIn(graph: Graph): string[] {
  const cycles: string[] = [];
  const visited = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' -> '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of graph[file] ?? []) visit(next, [...path, file]);
  };
  for (const file of Object.keys(graph)) visit(file, []);
  return cycles;
}

test('the imports have no cycle', () => {
  const graph = Object.fromEntries(Object.entries(sources).map(([file, text]) => [file, importsOf(file, text)]));
  expect(graph['/src/shell/App.tsx']).toContain('/src/kit/index.ts');
  expect(cyclesIn(graph)).toEqual([]);
});

test('every kind of import is seen', () => {
  const text = "import type { A } from './api'; export { b } from '@/kit'; import('../shell/App'); import 'react';";
  expect(importsOf('/src/kit/x.ts', text)).toEqual(['/src/kit/api.ts', '/src/kit/index.ts', '/src/shell/App.tsx']);
});

test('a cycle is found, and a diamond is not one', () => {
  expect(cyclesIn({ a: ['b'], b: ['c'], c: ['b'] })).toEqual(['b -> c -> b']);
  expect(cyclesIn({ a: ['b', 'c'], b: ['d'], c: ['d'] })).toEqual([]);
});
