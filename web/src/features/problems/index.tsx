import { lazyComponent, type Feature } from '@/kit';

export default {
  tabs: [
    {
      id: 'problems',
      label: 'Problems',
      order: 60,
      home: '#/problems',
      Browse: lazyComponent(() => import('./ProblemList')),
    },
  ],
  routes: [{ path: '/problems', tab: 'problems', View: lazyComponent(() => import('./ProblemView')) }],
} satisfies Feature;
