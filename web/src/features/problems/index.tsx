import { deferred, type Feature } from '@/kit';

export default {
  tabs: [{ id: 'problems', label: 'Problems', order: 60, home: '#/problems', Browse: deferred(() => import('./ProblemList')) }],
  routes: [{ path: '/problems', tab: 'problems', View: deferred(() => import('./ProblemView')) }],
} satisfies Feature;
