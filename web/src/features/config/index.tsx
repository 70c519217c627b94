import { lazy } from 'react';
import type { Feature } from '@/kit';

export default { routes: [{ path: '/config', View: lazy(() => import('./ConfigView')) }] } satisfies Feature;
