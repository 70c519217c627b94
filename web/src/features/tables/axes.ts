import { decimal } from '@/kit';
import { numberOf, textOf, type Column, type Row } from './rows';

export interface Axis {
  /** Where a row lies along it, from 0 to 1; undefined for one with no value that it can show. */
  place: (row: Row) => number | undefined;
  ticks: { at: number; label: string }[];
}

const wantedTicks = 6;
const maxCategoryTicks = 14;

function linearTicks(low: number, high: number): number[] {
  const rough = (high - low || Math.abs(high) || 1) / wantedTicks;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, i) => (first + i) * step);
}

function logTicks(low: number, high: number): number[] {
  const first = Math.floor(Math.log10(low));
  const steps = Math.max(Math.ceil(Math.log10(high)) - first, 1);
  return Array.from({ length: steps + 1 }, (_, i) => 10 ** (first + i));
}

function numberAxis(column: Column, rows: Row[], wantsLog: boolean): Axis {
  const all = rows.flatMap((row) => numberOf(row, column) ?? []);
  const isLog = wantsLog && all.some((n) => n > 0);
  const values = isLog ? all.filter((n) => n > 0) : all;
  if (values.length === 0) return { place: () => undefined, ticks: [] };
  const ticks = (isLog ? logTicks : linearTicks)(Math.min(...values), Math.max(...values));
  const scaled = isLog ? Math.log10 : (n: number) => n;
  const [start, end] = [scaled(ticks[0] ?? 0), scaled(ticks.at(-1) ?? 1)];
  const along = (n: number) => (scaled(n) - start) / (end - start);
  return {
    place: (row) => {
      const n = numberOf(row, column);
      return n === undefined || (isLog && n <= 0) ? undefined : along(n);
    },
    ticks: ticks.map((n) => ({ at: along(n), label: decimal(n) })),
  };
}

function categoryAxis(column: Column, rows: Row[]): Axis {
  const names = [...new Set(rows.map((row) => textOf(row, column)))].filter(Boolean).sort();
  const places = new Map(names.map((name, index) => [name, (index + 0.5) / names.length]));
  const every = Math.ceil(names.length / maxCategoryTicks);
  return {
    place: (row) => places.get(textOf(row, column)),
    ticks: [...places].filter((_, index) => index % every === 0).map(([label, at]) => ({ at, label })),
  };
}

export const axisOf = (column: Column, rows: Row[], isLog: boolean): Axis =>
  column.isNumber ? numberAxis(column, rows, isLog) : categoryAxis(column, rows);

export interface Point {
  row: Row;
  x: number;
  y: number;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

const maxForSlope = 100;

/** Theil and Sen's line, with the median slope between pairs of points, which outliers cannot pull toward them. */
export function trendOf(points: Point[]): (x: number) => number {
  const every = Math.ceil(points.length / maxForSlope);
  const some = points.toSorted((a, b) => a.x - b.x).filter((_, index) => index % every === 0);
  const slope = median(some.flatMap((a) => some.filter((b) => b.x > a.x).map((b) => (b.y - a.y) / (b.x - a.x))));
  const offset = median(points.map((p) => p.y - slope * p.x));
  return (x) => offset + slope * x;
}

const outlierFactor = 3;

/** The points that lie several times further from the trend than is usual, the furthest first. */
export function outliersOf(points: Point[], trend: (x: number) => number, most: number): Point[] {
  const distance = (point: Point) => Math.abs(point.y - trend(point.x));
  const usual = median(points.map(distance));
  return points
    .filter((point) => distance(point) > Math.max(outlierFactor * usual, 0.02))
    .sort((a, b) => distance(b) - distance(a))
    .slice(0, most);
}
