import type { ComponentType } from 'react';
import { api, href, lazyComponent, pictureUrl, unwrap, type Feature, type SearchResult } from '@/kit';
import { idText, kinds, pathOf, type Kind } from './kinds';

const allKinds = Object.keys(kinds) as Kind[];
const artKinds = allKinds.filter((kind) => kind !== 'cliloc');

const Browse = lazyComponent(() => import('./AssetBrowse'));
const View = lazyComponent(() => import('./AssetView'));
const Inspect = lazyComponent(() => import('./AssetInspect'));

function bind(Pane: ComponentType<{ kind: Kind }>, kind: Kind): ComponentType {
  return function Bound() {
    return <Pane kind={kind} />;
  };
}

const searchIn =
  (kind: Kind[], limit: number) =>
  async (q: string, signal: AbortSignal): Promise<SearchResult[]> => {
    const { entries } = await unwrap(api.GET('/api/assets', { params: { query: { q, kind, limit } }, signal }));
    return entries.map(({ kind, id, name, hasArt }) => ({
      label: name || idText(kind, id),
      detail: `${kinds[kind].one} ${idText(kind, id)}`,
      href: href(pathOf(kind), { id }),
      image: hasArt ? pictureUrl(kind, id, { fit: 64 }) : undefined,
    }));
  };

export default {
  tabs: allKinds.map((kind) => {
    const { tab: label, order } = kinds[kind];
    return { id: `asset-${kind}`, label, order, group: 'art', home: href(pathOf(kind)), Browse: bind(Browse, kind) };
  }),
  routes: allKinds.map((kind) => ({
    path: pathOf(kind),
    tab: `asset-${kind}`,
    View: bind(View, kind),
    Inspect: bind(Inspect, kind),
  })),
  searchProviders: [
    {
      heading: 'Assets',
      order: 40,
      find: searchIn(artKinds, 8),
    },
    { heading: 'Clilocs', order: 80, find: searchIn(['cliloc'], 4) },
  ],
  sections: { config: lazyComponent(() => import('./ClientChecks')) },
} satisfies Feature;
