import { matcher, span, type Schemas } from '@/kit';

export type Table = Schemas['TableAnswer'];
export type Column = Schemas['TablesColumn'];
export type Row = Schemas['TablesRow'];

export function textOf(row: Row, { id }: Column): string {
  const [low, high] = row.numbers[id] ?? [];
  return low === undefined || high === undefined ? (row.texts[id] ?? '') : span(low, high);
}

/** A range counts as its middle, in sorting, filters and plots. */
export function numberOf(row: Row, { id }: Column): number | undefined {
  const [low, high] = row.numbers[id] ?? [];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

const number = String.raw`(-?\d*\.?\d+)`;
const comparison = new RegExp(String.raw`^([<>]=?|=)?${number}$`);
const interval = new RegExp(String.raw`^${number}(?:-|\.\.|to)${number}$`);

/** Reads "500", ">500", "<=20" or "100-200". It gives undefined for anything else, such as a half-typed one. */
export function numberTest(filter: string): ((row: Row, column: Column) => boolean) | undefined {
  const text = filter.replace(/[\s,]/g, '');
  const [, from, to] = interval.exec(text) ?? [];
  const [, operator = '=', operand] = comparison.exec(text) ?? [];
  if (from === undefined && operand === undefined) return undefined;
  const n = Number(operand);
  return (row, column) => {
    const [low = NaN, high = NaN] = row.numbers[column.id] ?? [];
    const middle = (low + high) / 2;
    if (from !== undefined) return middle >= Number(from) && middle <= Number(to);
    const results = { '<': middle < n, '<=': middle <= n, '>': middle > n, '>=': middle >= n };
    return operator === '=' ? low <= n && n <= high : results[operator as keyof typeof results];
  };
}

function testOf(column: Column, filter: string): (row: Row) => boolean {
  if (!column.isNumber) {
    const matches = matcher(filter);
    return (row) => matches(textOf(row, column));
  }
  const test = numberTest(filter);
  return (row) => test?.(row, column) ?? true;
}

export interface Selection {
  /** Words that any text of a row may hold. */
  search: string;
  filters: (readonly [Column, string])[];
  sort?: Column;
  isDescending: boolean;
}

/** The rows that pass, in order. Those with nothing in the sorted column come last either way. */
export function selectRows(rows: Row[], { search, filters, sort, isDescending }: Selection): Row[] {
  const matches = matcher(search);
  const tests = filters.map(([column, filter]) => testOf(column, filter));
  const passing = rows.filter((row) => matches(Object.values(row.texts).join(' ')) && tests.every((test) => test(row)));
  if (!sort) return passing;
  const keyed = passing.map((row) => ({ row, key: sort.isNumber ? numberOf(row, sort) : row.texts[sort.id] }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b));
    return isDescending ? -order : order;
  });
  return keyed.map(({ row }) => row);
}
