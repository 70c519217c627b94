import type { Column, Row } from './rows';

/** A spreadsheet runs a cell that starts so as a formula, also after spaces, and in the wide forms of the signs. */
const formulaStart = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
/** Where the list separator is not the comma, a spreadsheet starts a new cell inside our quotes. */
const innerStart = /([;\t\r\n][\s"]*)(?=[=+\-@])/g;

function textCell(text: string): string {
  const inert = (formulaStart.test(text) ? `'${text}` : text).replace(innerStart, "$1'");
  return /[",;\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

interface Field {
  heading: string;
  cell: (row: Row) => string;
}

/** A column of ranges becomes two of plain numbers, which a spreadsheet can add up and will not take for dates. */
function fieldsOf({ id, label, isNumber }: Column, rows: Row[]): Field[] {
  if (!isNumber) return [{ heading: label, cell: (row) => textCell(row.texts[id] ?? '') }];
  const end = (heading: string, at: number) => ({ heading, cell: (row: Row) => String(row.numbers[id]?.[at] ?? '') });
  const hasRanges = rows.some((row) => row.numbers[id]?.[0] !== row.numbers[id]?.[1]);
  return hasRanges ? [end(`${label} (min)`, 0), end(`${label} (max)`, 1)] : [end(label, 0)];
}

/** The rows as CSV. The byte order mark tells Excel that it is UTF-8. */
export function csvOf(columns: Column[], rows: Row[]): string {
  const fields = columns.flatMap((column) => fieldsOf(column, rows));
  const headings = fields.map(({ heading }) => textCell(heading));
  const lines = [headings, ...rows.map((row) => fields.map(({ cell }) => cell(row)))];
  return `\uFEFF${lines.map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}
