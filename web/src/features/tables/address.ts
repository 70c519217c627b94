import { href } from '@/kit';

export const titles = { creatures: 'Creatures', weapons: 'Weapons', armor: 'Armour', recipes: 'Recipes' } as const;

export type TableName = keyof typeof titles;

export const tableNames = Object.keys(titles) as TableName[];

export const tableHref = (table: TableName) => href('/tables', { table });

/** A column's filter is the parameter of this prefix and its id. */
export const filterPrefix = 'if.';
