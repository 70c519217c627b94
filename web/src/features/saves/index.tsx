import { href, lazyParts, links, matcher, type Feature } from '@/kit';

const part = lazyParts(() => import('./parts'));

const views = [
  { label: 'Read a crash log', href: links.crash() },
  { label: 'Saves: open a saved world', href: href('/saves') },
];

export default {
  tabs: [{ id: 'saves', label: 'Saves', order: 65, secondary: true, home: href('/saves'), Browse: part('SaveBrowse') }],
  routes: [
    { path: '/saves', tab: 'saves', View: part('SaveView') },
    { path: '/saves/object', tab: 'saves', View: part('ObjectView'), Inspect: part('ObjectInspect') },
    // It belongs to no tab, since that of the saves would load one.
    { path: '/crash', View: part('CrashView') },
  ],
  searchProviders: [
    {
      heading: 'Saves and crashes',
      order: 90,
      find: (text) => Promise.resolve(text.length < 4 ? [] : views.filter(({ label }) => matcher(text)(label))),
    },
  ],
} satisfies Feature;
