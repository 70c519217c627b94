import { expect, test } from 'vitest';
import { axisOf, outliersOf, trendOf } from './axes';
import { csvOf } from './csv';
import { selectRows, type Column, type Row } from './rows';

const name = { id: 'name', label: 'Name', isNumber: false } as Column;
const hits = { id: 'hits', label: 'Hits', isNumber: true } as Column;

const row = (text: string, low?: number, high = low) =>
  ({ class: text, texts: { name: text }, numbers: low === undefined ? {} : { hits: [low, high] } }) as unknown as Row;

const rows = [row('rat', 6), row('ghost'), row('dragon', 478, 495), row('orc', 58, 72)];

const select = (filter: string, isDescending = false) =>
  selectRows(rows, { search: '', filters: [[hits, filter]], sort: hits, isDescending })
    .map((each) => each.class)
    .join(' ');

test.each([
  ['', 'rat orc dragon ghost'],
  ['>', 'rat orc dragon ghost'],
  ['> 60', 'orc dragon'],
  ['<=6', 'rat'],
  ['5-100', 'rat orc'],
  ['480', 'dragon'],
])('the filter %j gives %s', (filter, want) => expect(select(filter)).toBe(want));

test('a row with no value is last in either order', () => expect(select('', true)).toBe('dragon orc rat ghost'));

test('a range is two columns of numbers', () => {
  expect(csvOf([name, hits], [row('a "big", rat', -6), row('orc', 58, 72)])).toBe(
    '\uFEFFName,"Hits (min)","Hits (max)"\r\n"a ""big"", rat",-6,-6\r\norc,58,72\r\n',
  );
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-x', "'-x"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', `"' =1"`],
  ['\t=1', `"'\t'=1"`],
  ['a;=1', `"a;'=1"`],
  ['a\n=1', `"a\n'=1"`],
  ['half-orc', 'half-orc'],
])('%j is no formula in a spreadsheet', (text, want) => {
  expect(csvOf([name], [row(text)])).toBe(`\uFEFFName\r\n${want}\r\n`);
});

test('a logarithmic axis runs over whole powers, and leaves out what it cannot show', () => {
  const axis = axisOf(hits, [row('a', 0), row('b', 10), row('c', 900)], true);
  expect(axis.ticks.map((tick) => tick.label)).toEqual(['10', '100', '1,000']);
  expect([axis.place(row('a', 0)), axis.place(row('b', 100))]).toEqual([undefined, 0.5]);
});

test('an outlier does not bend the trend that it is measured from', () => {
  const points = Array.from({ length: 12 }, (_, i) => ({ row: row(`${i}`), x: i / 12, y: i === 2 ? 1 : i / 24 }));
  expect(outliersOf(points, trendOf(points), 5).map((point) => point.row.class)).toEqual(['2']);
});
