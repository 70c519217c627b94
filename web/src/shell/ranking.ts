import type { SearchResult } from '@/kit';

/** The results of one search provider, best first. */
export interface Group {
  heading: string;
  results: SearchResult[];
}

/** Scores a group by its first result: exact, named by the text, containing it, only similar, or a fallback. */
function score({ results: [best] }: Group, text: string): number {
  if (best?.isFallback) return -1;
  if (best?.isExact) return 3;
  const label = best?.label.toLowerCase() ?? '';
  const wanted = text.toLowerCase();
  return label === wanted || label.endsWith(`.${wanted}`) ? 2 : Number(label.includes(wanted));
}

/** The groups that have results, best match first. Ties keep their order. */
export const rankGroups = (groups: Group[], text: string) =>
  groups.filter((group) => group.results.length > 0).sort((a, b) => score(b, text) - score(a, text));
