import { lazyComponent, lazyParts, links, type Feature } from '@/kit';

const part = lazyParts(() => import('./parts'));

export default {
  tabs: [{ id: 'play', label: 'Play', order: 20, home: links.play([]), Browse: part('PlayBrowse') }],
  routes: [{ path: '/play', tab: 'play', View: part('PlayView'), Inspect: part('PlayInspect') }],
  sections: { class: lazyComponent(() => import('./TryIt')) },
  sectionOrder: -1,
} satisfies Feature;
