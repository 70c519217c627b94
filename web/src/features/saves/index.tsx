import { href, lazyParts, links, matcher, type Feature } from '@/kit';

const part = lazyParts(() => import('./parts'));

const views = [
  { label: 'Read a crash log', href: links.crash() },
  { label: 'Saves: open a saved world', href: href('/saves') },
];

export default {
  tabs: [
    { id: 'saves', label: 'Saves', order: 71, group: 'server', home: href('/saves'), Browse: part('SaveBrowse') },
    { id: 'crash', label: 'Crash log', order: 72, group: 'server', home: links.crash(), Browse: part('CrashHelp') },
  ],
  routes: [
    { path: '/saves', tab: 'saves', View: part('SaveView') },
    { path: '/saves/object', tab: 'saves', View: part('ObjectView'), Inspect: part('ObjectInspect') },
    { path: '/crash', tab: 'crash', View: part('CrashView') },
  ],
  searchProviders: [
    {
      heading: 'Saves and crashes',
      order: 90,
      find: (text) => Promise.resolve(text.length < 4 ? [] : views.filter(({ label }) => matcher(text)(label))),
    },
  ],
} satisfies Feature;
