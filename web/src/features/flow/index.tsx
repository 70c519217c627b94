import { lazyParts, type Feature } from '@/kit';

const part = lazyParts(() => import('./parts'));

export default {
  routes: [{ path: '/flow', tab: 'scripts', View: part('FlowView'), Inspect: part('FlowInspect') }],
} satisfies Feature;
