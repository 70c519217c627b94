import { href, lazyComponent, lazyParts, type Feature } from '@/kit';
import { craftsPath, sourcesPath } from './addresses';

const part = lazyParts(() => import('./parts'));

export default {
  tabs: [
    { id: 'crafts', label: 'Crafting', order: 52, group: 'world', home: href(craftsPath), Browse: part('CraftList') },
  ],
  routes: [
    { path: craftsPath, tab: 'crafts', View: part('CraftView') },
    { path: sourcesPath, View: part('SourcesView') },
  ],
  sections: { class: lazyComponent(() => import('./ClassSources')) },
  sectionOrder: 20,
} satisfies Feature;
