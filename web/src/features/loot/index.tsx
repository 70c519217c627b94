import { lazyComponent, type Feature } from '@/kit';

export default {
  sections: { class: lazyComponent(() => import('./LootSection')) },
  sectionOrder: 5,
} satisfies Feature;
