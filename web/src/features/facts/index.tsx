import { href, lazyComponent, links, matcher, queryClient, shortName, type Feature, type SearchResult } from '@/kit';
import { catalogQuery, creaturesPath, titleOf } from './queries';

const maxResults = 6;

/** Finds classes by their in-game names. The scripts feature finds them by class name. */
async function findByName(text: string): Promise<SearchResult[]> {
  const { entries } = await queryClient.fetchQuery(catalogQuery());
  const matches = matcher(text);
  return entries
    .filter((entry) => entry.name && matches(entry.name))
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, maxResults)
    .map((entry) => ({ label: titleOf(entry), detail: shortName(entry.class), href: links.class(entry.class) }));
}

export default {
  tabs: [
    {
      id: 'creatures',
      label: 'Creatures',
      order: 51,
      group: 'world',
      home: href(creaturesPath),
      Browse: lazyComponent(() => import('./CreatureList')),
    },
  ],
  routes: [{ path: creaturesPath, tab: 'creatures', View: lazyComponent(() => import('./CreatureView')) }],
  searchProviders: [{ heading: 'Creatures and items', order: 45, find: findByName }],
  sections: {
    class: lazyComponent(() => import('./ClassFacts')),
    summary: lazyComponent(() => import('./Summary')),
    asset: lazyComponent(() => import('./UsedBy')),
  },
} satisfies Feature;
