import { FilterBox, Link, matcher, setParams, useLocation, useParam, useRestoredState } from '@/kit';
import { filterPrefix, tableHref, tableNames, titles } from './address';
import type { Column, Table } from './rows';
import { chosenColumns, useTable, useTableName } from './useTable';
import './tables.css';

function Chooser({ table }: { table: Table }) {
  const asked = useParam('columns');
  const [filter, setFilter] = useRestoredState('columns filter', '');
  const chosen = chosenColumns(table, asked).map(({ id }) => id);
  const matches = matcher(filter);
  const offered = table.columns.slice(1).filter(({ label, group }) => matches(`${group} ${label}`));
  const toggle = ({ id }: Column) => {
    const ids = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    // A filter that cannot be seen would hide rows for no visible reason.
    setParams({ columns: ids.join(','), [filterPrefix + id]: null });
  };
  return (
    <>
      <div className="toolbar">
        <FilterBox label="Find a column" value={filter} onChange={setFilter} />
      </div>
      <div className="scroll tables-columns" data-repeats>
        {[...new Set(offered.map(({ group }) => group))].map((group) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {offered
              .filter((column) => column.group === group)
              .map((column) => (
                <label key={column.id}>
                  <input type="checkbox" checked={chosen.includes(column.id)} onChange={() => toggle(column)} />
                  {column.label}
                </label>
              ))}
          </fieldset>
        ))}
      </div>
      <div className="pane-foot">
        <button type="button" className="button small" disabled={!asked} onClick={() => setParams({ columns: null })}>
          The usual columns
        </button>
      </div>
    </>
  );
}

function ChooserOfShownTable() {
  const { data } = useTable(useTableName());
  return data && <Chooser table={data} />;
}

/** The tables, and the columns of the one that is shown. */
export function Columns() {
  const shown = useTableName();
  // The pane stays while a view with no tab of its own is open.
  const isShown = useLocation((location) => location.path === '/tables');
  return (
    <>
      <nav className="toolbar tables-names" aria-label="Tables">
        {tableNames.map((name) => (
          <Link key={name} to={tableHref(name)} className="button" aria-current={isShown && name === shown}>
            {titles[name]}
          </Link>
        ))}
      </nav>
      {isShown && <ChooserOfShownTable />}
    </>
  );
}
