import {
  api,
  fileName,
  href,
  lazyParts,
  links,
  qualifier,
  shortName,
  unwrap,
  type Feature,
  type SearchResult,
} from '@/kit';

const part = lazyParts(() => import('./parts'));

async function findNames(text: string, signal: AbortSignal): Promise<Record<string, SearchResult[]>> {
  const found = await unwrap(api.GET('/api/find', { params: { query: { q: text, limit: 7 } }, signal }));
  return {
    Classes: found.classes.map(({ name, isGump, isAbstract }) => ({
      label: shortName(name),
      detail: isGump ? `gump · ${qualifier(name)}` : qualifier(name),
      href: isGump && !isAbstract ? links.gump(name) : links.class(name),
    })),
    Methods: found.methods.map((method) => ({
      label: `${shortName(method.class)}.${method.name}`,
      detail: qualifier(method.class),
      href: links.method(method.class, method.name, method.line),
    })),
    Properties: found.properties.slice(0, 5).map((property) => ({
      label: `${shortName(property.class)}.${property.name}`,
      detail: qualifier(property.class),
      href: links.name(property.file, property.line, { name: property.name }),
    })),
    Files: found.files.slice(0, 3).map((file) => ({
      label: found.line ? `${fileName(file)}:${found.line}` : fileName(file),
      detail: file,
      href: links.source(file, found.line),
      isExact: found.line !== undefined || /[\\/]|\.cs\b/i.test(text),
    })),
  };
}

/** The groups of names share one request for each keystroke. */
const requests = new WeakMap<AbortSignal, ReturnType<typeof findNames>>();

const names = (heading: string, order: number) => ({
  heading,
  order,
  async find(text: string, signal: AbortSignal) {
    const request = requests.get(signal) ?? findNames(text, signal);
    requests.set(signal, request);
    return (await request)[heading] ?? [];
  },
});

export default {
  tabs: [{ id: 'scripts', label: 'Scripts', order: 30, home: href('/search'), Browse: part('ScriptBrowser') }],
  routes: [
    { path: '/search', tab: 'scripts', View: part('SearchView') },
    { path: '/class', tab: 'scripts', View: part('ClassView'), Inspect: part('ClassInspect') },
    { path: '/method', tab: 'scripts', View: part('MethodView'), Inspect: part('MethodInspect') },
    { path: '/hook', tab: 'scripts', View: part('HookView') },
    { path: '/source', View: part('SourceView'), Inspect: part('References') },
  ],
  searchProviders: [
    names('Classes', 1),
    names('Methods', 2),
    names('Properties', 3),
    names('Files', 90),
    {
      heading: 'Text',
      order: 99,
      find: (text) =>
        Promise.resolve([{ label: `Search the scripts for “${text}”`, href: links.search(text), isFallback: true }]),
    },
  ],
} satisfies Feature;
