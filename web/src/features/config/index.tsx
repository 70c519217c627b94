import { lazyComponent, type Feature } from '@/kit';

export default { routes: [{ path: '/config', View: lazyComponent(() => import('./ConfigView')) }] } satisfies Feature;
