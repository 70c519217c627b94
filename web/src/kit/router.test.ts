import { expect, test } from 'vitest';
import { inputParams, inputsOf, links } from './links';
import { href, navigate, setParams, useLocation } from './router';

const location = () => useLocation.getState();

test('href leaves out null and undefined, and keeps zero, empty text and slashes', () => {
  expect(href('/config')).toBe('#/config');
  expect(href('/source', { file: 'Scripts/A.cs', line: 0, q: '', a: null, b: undefined })).toBe(
    '#/source?file=Scripts/A.cs&line=0&q=',
  );
});

test.each(['a&b=c', 'what?', '#1', '50% + 1', '%2F', 'é “x”', 'two\nlines'])('%j survives an address', (text) => {
  navigate(links.search(text));
  expect(location().path).toBe('/search');
  expect([...location().params]).toEqual([['q', text]]);
});

test('an address without a path is the root', () => {
  navigate('#?a=1');
  expect([location().path, location().params.get('a')]).toEqual(['/', '1']);
});

test('setParams changes and removes parameters within the history entry', () => {
  navigate('#/gump?class=A&page=2');
  const { entryKey } = location();
  setParams({ page: null, ctor: 1 });
  expect(location()).toMatchObject({ href: '#/gump?class=A&ctor=1', entryKey });

  setParams({ ctor: 2 }, { replace: false });
  expect(location().entryKey).not.toBe(entryKey);
});

test('going to the current address adds no history entry', () => {
  navigate('#/atlas');
  const { entryKey } = location();
  navigate('#/atlas');
  expect(location().entryKey).toBe(entryKey);
});

test('inputs survive a link to a gump', () => {
  const set = { 'from.Name': '"A&B"', 'rows[0]': 'null', 'set.class': '?' };
  navigate(links.gump('A.Gump', set, 0, 'dead'));
  expect(inputsOf(location().params)).toEqual(set);
  expect(location().params.has('ctor')).toBe(false);

  setParams(inputParams({ 'rows[0]': null }));
  expect(Object.keys(inputsOf(location().params))).toEqual(['from.Name', 'set.class']);
});
