import { lazyParts, type Feature } from '@/kit';
import { tableHref } from './address';

const part = lazyParts(() => import('./parts'));

export default {
  tabs: [
    {
      id: 'tables',
      label: 'Tables',
      order: 53,
      group: 'world',
      home: tableHref('creatures'),
      Browse: part('Columns'),
    },
  ],
  routes: [{ path: '/tables', tab: 'tables', View: part('TableView') }],
} satisfies Feature;
