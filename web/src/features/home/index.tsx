import { href, lazyComponent, type Feature } from '@/kit';

export default {
  tabs: [{ id: 'home', label: 'Home', order: 0, home: href('/') }],
  routes: [{ path: '/', tab: 'home', isWide: true, View: lazyComponent(() => import('./HomeView')) }],
} satisfies Feature;
