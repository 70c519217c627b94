import { lazyComponent, type Feature } from '@/kit';
import { Foot } from './Foot';

export default {
  tabs: [
    {
      id: 'problems',
      label: 'Problems',
      order: 40,
      home: '#/problems',
      Browse: lazyComponent(() => import('./ProblemList')),
    },
  ],
  routes: [
    { path: '/problems', tab: 'problems', View: lazyComponent(() => import('./ProblemView')) },
    { path: '/pack', tab: 'problems', View: lazyComponent(() => import('./PackView')) },
  ],
  sections: { foot: Foot },
} satisfies Feature;
