import { count, lazyComponent, matcher, queryClient, type Feature, type SearchResult } from '@/kit';
import { atlasLink, creaturesQuery, placesQuery } from './queries';

const maxResults = 6;

/** The names that hold every word of the text, those that begin with it first. */
function best<T extends { name: string; points: number }>(items: T[], text: string): T[] {
  const matches = matcher(text);
  const begins = (item: T) => Number(item.name.toLowerCase().startsWith(text.toLowerCase()));
  return items
    .filter((item) => matches(item.name))
    .sort((a, b) => begins(b) - begins(a) || a.name.length - b.name.length || b.points - a.points)
    .slice(0, maxResults);
}

async function findPlaces(text: string): Promise<SearchResult[]> {
  return best(await queryClient.fetchQuery(placesQuery()), text).map(({ name, facet, points, region }) => ({
    label: name,
    detail: `${facet} · ${region ? `in ${region}` : count(points, 'spawn point')}`,
    href: atlasLink({ place: name, facet }),
  }));
}

async function findCreatures(text: string): Promise<SearchResult[]> {
  return best(await queryClient.fetchQuery(creaturesQuery()), text).map(({ name, points }) => ({
    label: name,
    detail: count(points, 'spawn point'),
    href: atlasLink({ creature: name }),
  }));
}

export default {
  tabs: [
    {
      id: 'atlas',
      label: 'Atlas',
      order: 50,
      group: 'world',
      home: atlasLink({}),
      Browse: lazyComponent(() => import('./AtlasBrowse')),
    },
  ],
  routes: [
    {
      path: '/atlas',
      tab: 'atlas',
      View: lazyComponent(() => import('./AtlasView')),
      Inspect: lazyComponent(() => import('./AtlasInspect')),
    },
    { path: '/atlas/file', tab: 'atlas', View: lazyComponent(() => import('./FileView')) },
  ],
  searchProviders: [
    { heading: 'Places', order: 50, find: findPlaces },
    { heading: 'Where it spawns', order: 51, find: findCreatures },
  ],
  sectionOrder: 10,
  sections: { class: lazyComponent(() => import('./WhereItSpawns')) },
} satisfies Feature;
