import { useQuery } from '@tanstack/react-query';
import { api, unwrap, useParam } from '@/kit';
import { tableNames, type TableName } from './address';
import type { Column, Table } from './rows';

export function useTableName(): TableName {
  const asked = useParam('table');
  return tableNames.find((name) => name === asked) ?? 'creatures';
}

export function useTable(name: TableName) {
  return useQuery({
    queryKey: ['table', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/tables/{name}', { params: { path: { name } }, signal })),
  });
}

/** The columns that the address asks for, in the table's order. The first, which names the row, is always there. */
export function chosenColumns({ columns }: Table, asked: string): Column[] {
  const ids = asked.split(',');
  return columns.filter((column, index) => index === 0 || (asked ? ids.includes(column.id) : column.isUsual));
}
