import { deferred, type Feature } from '@/kit';

export default { routes: [{ path: '/config', View: deferred(() => import('./ConfigView')) }] } satisfies Feature;
