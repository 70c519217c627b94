export { Columns } from './Columns';
export { TableView } from './TableView';
