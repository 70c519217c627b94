import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { create } from 'zustand';
import { api, href, navigate, setParams, unwrap, useLocation, type Schemas } from '@/kit';
import { problemMatcher } from './matching';
import './problems.css';

export type Problem = Schemas['CheckFinding'];
export type Skip = Schemas['CheckSkip'];

function usePart(only: 'scripts' | 'gumps', enabled = true) {
  return useQuery({
    queryKey: ['problems', only],
    queryFn: ({ signal }) => unwrap(api.GET('/api/problems', { params: { query: { only } }, signal })),
    enabled,
  });
}

/** Every finding, errors first. Those of the gump rules take longer, and join the rest when they come. */
export function useProblems() {
  const scripts = usePart('scripts');
  const gumps = usePart('gumps', scripts.isSuccess);
  const merged = useMemo(() => {
    const parts = [scripts.data, gumps.data].filter((part) => part !== undefined);
    const isWarning = (problem: Problem) => Number(problem.level === 'warning');
    return {
      problems: parts.flatMap((part) => part.findings).sort((a, b) => isWarning(a) - isWarning(b)),
      skipped: parts.flatMap((part) => part.skipped),
      hidden: parts.reduce((sum, part) => sum + part.silenced + part.baselined, 0),
    };
  }, [scripts.data, gumps.data]);
  return { ...merged, scripts, gumps };
}

const noRules: Schemas['CheckRule'][] = [];

export function useRules() {
  return (
    useQuery({ queryKey: ['rules'], queryFn: ({ signal }) => unwrap(api.GET('/api/problems/rules', { signal })) })
      .data ?? noRules
  );
}

const path = '/problems';

/** The list's last parameters. It stays visible beside views that belong to no tab, such as a source file. */
const useOwnParams = create(() => new URLSearchParams());

function keepOwnParams(location: { path: string; params: URLSearchParams }): void {
  if (location.path === path) useOwnParams.setState(location.params, true);
}

keepOwnParams(useLocation.getState());
useLocation.subscribe(keepOwnParams);

/** What the list is narrowed to, and which groups are open. It is kept in the address. */
export function useFilter() {
  const params = useOwnParams();
  const kept = { filter: params.get('filter'), only: params.get('only'), open: params.get('open') };
  return {
    text: kept.filter ?? '',
    rule: kept.only ?? '',
    openGroups: kept.open?.split('\n').filter(Boolean),
    /** The address of a problem, or of the table of rules, under this filter. */
    hrefOf: (problem?: Problem) => {
      const { rule, file, line, subject, detail, gump, related } = problem ?? {};
      const elsewhere = related?.find((place) => place.file !== file)?.file;
      return href(path, { rule, file, line, subject, detail, gump: gump?.class, related: elsewhere, ...kept });
    },
  };
}

/** Changes the filter. An empty text or rule is left out of the address. */
export function setFilter(changes: { filter?: string; only?: string; open?: string[] }): void {
  const params: Record<string, string | null> = {};
  if (changes.filter !== undefined) params.filter = changes.filter || null;
  if (changes.only !== undefined) params.only = changes.only || null;
  if (changes.open) params.open = changes.open.join('\n');
  if (useLocation.getState().path === path) setParams(params);
  else navigate(href(path, { ...Object.fromEntries(useOwnParams.getState()), ...params }));
}

/** The matcher for the current filter. */
export function useMatcher() {
  const { text, rule } = useFilter();
  const rules = useRules();
  return useMemo(() => problemMatcher(text, rule, rules), [text, rule, rules]);
}

/** What the filter looks for in a skip. */
export const skipText = ({ file, subject, reason }: Skip) => [file, subject, reason].join(' ');

/**
 * The finding that the address names, even after an edit has moved its line or changed its detail. Once it is fixed, a
 * similar finding that was already listed does not replace it.
 */
export function useSelected(problems: Problem[]): Problem | undefined {
  const params = useOwnParams();
  const address = ['rule', 'file', 'subject', 'detail'].map((name) => params.get(name)).join('\n');
  const alike = problems.filter(
    ({ rule, file, subject }) =>
      rule === params.get('rule') && file === params.get('file') && subject === params.get('subject'),
  );
  const same = alike.filter((problem) => (problem.detail ?? null) === params.get('detail'));
  const [listed, setListed] = useState({ address: '', problems: alike });
  if (same.length > 0 && listed.address !== address) setListed({ address, problems: alike });

  const isNew = ({ detail }: Problem) =>
    listed.address !== address || !listed.problems.some((other) => other.detail === detail);
  const distance = (problem: Problem) => Math.abs(problem.line - Number(params.get('line')));
  return (same.length > 0 ? same : alike.filter(isNew)).sort((a, b) => distance(a) - distance(b))[0];
}
