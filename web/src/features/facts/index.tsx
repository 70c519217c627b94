import { deferred, href, matcher, queryClient, shortName, links, type Feature, type Finding } from '@/kit';
import { catalogQuery, creaturesPath, titleOf } from './queries';

const mostFindings = 6;

/** Finds classes by the names that players see. Class names are another finder's. */
async function findByName(text: string): Promise<Finding[]> {
  const { entries } = await queryClient.fetchQuery(catalogQuery());
  const matches = matcher(text);
  return entries
    .filter((entry) => entry.name && matches(entry.name))
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, mostFindings)
    .map((entry) => ({ label: titleOf(entry), detail: shortName(entry.class), href: links.class(entry.class) }));
}

export default {
  tabs: [{ id: 'creatures', label: 'Creatures', order: 79, secondary: true, home: href(creaturesPath), Browse: deferred(() => import('./CreatureList')) }],
  routes: [{ path: creaturesPath, tab: 'creatures', View: deferred(() => import('./CreatureView')) }],
  finders: [{ heading: 'Creatures and items', order: 45, find: findByName }],
  sections: {
    class: deferred(() => import('./ClassFacts')),
    summary: deferred(() => import('./Summary')),
    asset: deferred(() => import('./UsedBy')),
  },
} satisfies Feature;
