import { lazyComponent, type Feature } from '@/kit';

export default {
  routes: [{ path: '/config', isWide: true, View: lazyComponent(() => import('./ConfigView')) }],
} satisfies Feature;
