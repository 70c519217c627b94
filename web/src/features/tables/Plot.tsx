import { useState } from 'react';
import { count, Empty, links, navigate, setParams, shortName, Tip, useParam } from '@/kit';
import { axisOf, outliersOf, trendOf, type Axis, type Point } from './axes';
import { textOf, type Column, type Row, type Table } from './rows';

const maxOutliers = 12;
/** The room that an outlier's name takes, as parts of the plot. */
const labelSize = { x: 0.13, y: 0.03 };

const percent = (part: number) => `${100 * part}%`;

interface PickerProps {
  name: string;
  label: string;
  columns: Column[];
  chosen: Column;
}

function AxisPicker({ name, label, columns, chosen }: PickerProps) {
  const isLog = useParam(`${name}log`) !== '';
  return (
    <>
      <label>
        {label}{' '}
        <select value={chosen.id} onChange={(event) => setParams({ [name]: event.target.value })}>
          {[...new Set(columns.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {columns
                .filter((column) => column.group === group)
                .map(({ id, label: text }) => (
                  <option key={id} value={id}>
                    {text}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      <label>
        <input
          type="checkbox"
          aria-label={`Logarithmic ${label.toLowerCase()}`}
          disabled={!chosen.isNumber}
          checked={isLog && chosen.isNumber}
          onChange={() => setParams({ [`${name}log`]: isLog ? null : 1 })}
        />{' '}
        Logarithmic
      </label>
    </>
  );
}

function Ticks({ across, up }: { across: Axis; up: Axis }) {
  return (
    <g className="ticks">
      {across.ticks.map(({ at, label }) => (
        <g key={`x${at}`}>
          <line x1={percent(at)} x2={percent(at)} y1={0} y2="100%" />
          <text x={percent(at)} y="100%" dy={18} textAnchor="middle">
            {label.slice(0, 14)}
          </text>
        </g>
      ))}
      {up.ticks.map(({ at, label }) => (
        <g key={`y${at}`}>
          <line x1={0} x2="100%" y1={percent(1 - at)} y2={percent(1 - at)} />
          <text x={-8} y={percent(1 - at)} dy={4} textAnchor="end">
            {label.slice(0, 12)}
          </text>
        </g>
      ))}
    </g>
  );
}

/** The outliers whose names would not cover that of a further one. */
function withRoom(outliers: Point[]): Point[] {
  const covers = (a: Point, b: Point) => Math.abs(a.x - b.x) < labelSize.x && Math.abs(a.y - b.y) < labelSize.y;
  return outliers.reduce<Point[]>((kept, each) => (kept.some((p) => covers(p, each)) ? kept : [...kept, each]), []);
}

function Scatter({ rows, x, y }: { rows: Row[]; x: Column; y: Column }) {
  const [hover, setHover] = useState<{ row: Row; x: number; y: number }>();
  const across = axisOf(x, rows, useParam('xlog') !== '');
  const up = axisOf(y, rows, useParam('ylog') !== '');
  const points = rows.flatMap((row) => {
    const [left, height] = [across.place(row), up.place(row)];
    return left === undefined || height === undefined ? [] : [{ row, x: left, y: height }];
  });
  if (points.length === 0) return <Empty title="Nothing to plot">No row has a value in both columns.</Empty>;
  const trend = trendOf(points);
  const hasTrend = x.isNumber && y.isNumber;
  const outliers = hasTrend ? outliersOf(points, trend, maxOutliers) : [];
  return (
    <>
      <div className="tables-plot">
        <svg role="group" aria-label={`${y.label} against ${x.label}`} onMouseLeave={() => setHover(undefined)}>
          <Ticks across={across} up={up} />
          {hasTrend && (
            <svg className="trend">
              <line x1={0} x2="100%" y1={percent(1 - trend(0))} y2={percent(1 - trend(1))} />
            </svg>
          )}
          {points.map((point, index) => (
            <circle
              key={index}
              className={outliers.includes(point) ? 'outlier' : undefined}
              cx={percent(point.x)}
              cy={percent(1 - point.y)}
              r={4}
              onMouseMove={(event) => setHover({ row: point.row, x: event.clientX, y: event.clientY })}
              onMouseLeave={() => setHover(undefined)}
              onClick={() => navigate(links.class(point.row.class))}
            />
          ))}
          {withRoom(outliers).map(({ row, x: left, y: height }, index) => (
            <a key={index} href={links.class(row.class)}>
              <text
                x={percent(left)}
                y={percent(1 - height)}
                dx={left > 0.8 ? -8 : 8}
                dy={4}
                textAnchor={left > 0.8 ? 'end' : 'start'}
              >
                {shortName(row.class)}
              </text>
            </a>
          ))}
        </svg>
      </div>
      <div className="pane-foot">
        {count(points.length, 'point')}
        {points.length < rows.length && `; ${count(rows.length - points.length, 'row')} with no value to show`}
        {hasTrend && '. Those far from the dashed trend are named.'}
      </div>
      {hover && (
        <Tip x={hover.x} y={hover.y}>
          <strong>{shortName(hover.row.class)}</strong>
          {[y, x].map((column, index) => (
            <div key={index}>
              {column.label}: {textOf(hover.row, column)}
            </div>
          ))}
        </Tip>
      )}
    </>
  );
}

/** Any two columns of the rows, one against the other. */
export function Plot({ table: { columns, across, up }, rows }: { table: Table; rows: Row[] }) {
  const find = (...ids: string[]) => ids.flatMap((id) => columns.filter((column) => column.id === id))[0] ?? columns[0];
  const x = find(useParam('x'), across);
  const y = find(useParam('y'), up);
  if (!x || !y) return null;
  return (
    <>
      <div className="row tables-tools">
        <AxisPicker name="y" label="Up" columns={columns} chosen={y} />
        <AxisPicker name="x" label="Across" columns={columns} chosen={x} />
      </div>
      <Scatter rows={rows} x={x} y={y} />
    </>
  );
}
