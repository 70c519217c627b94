import { href, lazyParts, type Feature } from '@/kit';

const part = lazyParts(() => import('./parts'));

export default {
  tabs: [{ id: 'gumps', label: 'Gumps', order: 10, home: href('/gumps'), Browse: part('GumpList') }],
  routes: [
    { path: '/gumps', tab: 'gumps', View: part('Welcome') },
    { path: '/gump', tab: 'gumps', View: part('GumpView'), Inspect: part('GumpInspect') },
  ],
} satisfies Feature;
