import { useMemo } from 'react';
import {
  count,
  decimal,
  Empty,
  ErrorState,
  FilterBox,
  Icon,
  Loading,
  Segmented,
  setParams,
  useLocation,
  useParam,
  ViewHeader,
} from '@/kit';
import { filterPrefix, titles, type TableName } from './address';
import { csvOf } from './csv';
import { Grid } from './Grid';
import { Plot } from './Plot';
import { selectRows, type Selection, type Table } from './rows';
import { chosenColumns, useTable, useTableName } from './useTable';
import './tables.css';

const views = [
  ['', 'Table'],
  ['plot', 'Plot'],
] as const;

function selectionOf({ columns }: Table, params: URLSearchParams): Selection {
  const sort = params.get('sort') ?? '';
  return {
    search: params.get('q') ?? '',
    filters: columns
      .map((column) => [column, params.get(filterPrefix + column.id) ?? ''] as const)
      .filter(([, filter]) => filter !== ''),
    sort: columns.find(({ id }) => id === sort.replace(/^-/, '')),
    isDescending: sort.startsWith('-'),
  };
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/csv;charset=utf-8' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Shown({ name, table }: { name: TableName; table: Table }) {
  const params = useLocation((location) => location.params);
  const view = useParam('view') === 'plot' ? 'plot' : '';
  const columns = chosenColumns(table, useParam('columns'));
  const selection = useMemo(() => selectionOf(table, params), [table, params]);
  const rows = useMemo(() => selectRows(table.rows, selection), [table, selection]);
  const cleared = Object.fromEntries(selection.filters.map(([{ id }]) => [filterPrefix + id, null]));
  const total = count(table.rows.length, 'row');
  return (
    <>
      <ViewHeader
        title={titles[name]}
        subtitle={
          (rows.length < table.rows.length ? `${decimal(rows.length)} of ${total}` : total) +
          (table.partial ? ', and still filling in' : '')
        }
      >
        {selection.filters.length > 0 && (
          <button type="button" className="button" onClick={() => setParams(cleared)}>
            Clear {count(selection.filters.length, 'filter')}
          </button>
        )}
        <FilterBox label="Search the rows" value={selection.search} onChange={(q) => setParams({ q: q || null })} />
        <Segmented label="View" value={view} options={views} onChange={(to) => setParams({ view: to || null })} />
        <button type="button" className="button" onClick={() => download(`${name}.csv`, csvOf(columns, rows))}>
          <Icon name="download" /> CSV
        </button>
      </ViewHeader>
      {view === 'plot' ? (
        <Plot table={table} rows={rows} />
      ) : (
        <Grid key={name} label={titles[name]} allRows={table.rows} {...{ columns, rows, selection }} />
      )}
    </>
  );
}

export function TableView() {
  const name = useTableName();
  const { data, error, refetch } = useTable(name);
  if (data && data.rows.length > 0 && !error) return <Shown name={name} table={data} />;
  return (
    <>
      <ViewHeader title={titles[name]} />
      {error && <ErrorState error={error} retry={refetch} />}
      {!error && (!data || data.partial) && <Loading label="Running the scripts…" />}
      {!error && data?.partial === false && <Empty title="Nothing here">This shard’s scripts have none.</Empty>}
    </>
  );
}
