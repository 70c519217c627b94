import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { create } from 'zustand';
import { api, href, navigate, setParams, unwrap, useLocation, type Schemas } from '@/kit';
import { problemHref, problemsPath } from './addresses';
import { problemMatcher } from './matching';
import './problems.css';

export type Problem = Schemas['CheckFinding'];
export type Skip = Schemas['CheckSkip'];

/** The milliseconds between requests while the trials run in the background. */
const askAgain = 2000;

function usePart(only: 'compile' | 'others' | 'gumps' | 'trials' | 'economy' | 'upgrade', enabled = true) {
  const since = useOwnParams((params) => params.get('since')) ?? undefined;
  return useQuery({
    queryKey: ['problems', only, since],
    queryFn: ({ signal }) => unwrap(api.GET('/api/problems', { params: { query: { only, since } }, signal })),
    enabled,
    refetchOnWindowFocus: since || only === 'upgrade' ? 'always' : false, // no event tells of a commit
    refetchInterval: (query) => query.state.status === 'success' && query.state.data?.isPending === true && askAgain,
  });
}

/** Every finding, compile errors first and warnings last. Those of the slower rules join the rest when they come. */
export function useProblems() {
  const compile = usePart('compile');
  const others = usePart('others', compile.isSuccess);
  const gumps = usePart('gumps', others.isSuccess);
  const trials = usePart('trials', compile.isSuccess);
  const economy = usePart('economy', others.isSuccess);
  const upgrade = usePart('upgrade', others.isSuccess);
  const merged = useMemo(() => {
    const all = [compile.data, others.data, upgrade.data, gumps.data, trials.data, economy.data];
    const parts = all.filter((part) => part !== undefined);
    const isWarning = (problem: Problem) => Number(problem.level === 'warning');
    return {
      problems: parts.flatMap((part) => part.findings).sort((a, b) => isWarning(a) - isWarning(b)),
      skipped: parts.flatMap((part) => part.skipped),
      hidden: parts.reduce((sum, part) => sum + part.silenced + part.baselined, 0),
      old: parts.reduce((sum, part) => sum + (part.old ?? 0), 0),
    };
  }, [compile.data, others.data, upgrade.data, gumps.data, trials.data, economy.data]);
  /** The query that gives a rule's findings, or the failed one that it waits for. */
  const partOf = (rule: string) => {
    if (isCompileRule(rule)) return compile;
    if (isTrialRule(rule)) return trials;
    if (others.isError) return others;
    if (rule === 'save-upgrade') return upgrade;
    return rule.startsWith('gump-') ? gumps : rule === 'economy' ? economy : others;
  };
  return { ...merged, compile, others, gumps, trials, economy, upgrade, partOf };
}

const isTrialRule = (rule: string) => ['startup-throws', 'crash', 'round-trip', 'lost-property'].includes(rule);

export const isCompileRule = (rule: string) => ['syntax', 'duplicate-type', 'compile'].includes(rule);

const noRules: Schemas['CheckRule'][] = [];

export function useRules() {
  return (
    useQuery({ queryKey: ['rules'], queryFn: ({ signal }) => unwrap(api.GET('/api/problems/rules', { signal })) })
      .data ?? noRules
  );
}

/** The list's last parameters. It stays visible beside views that belong to no tab, such as a source file. */
const useOwnParams = create(() => new URLSearchParams());

function keepOwnParams(location: { path: string; params: URLSearchParams }): void {
  if (location.path === problemsPath) useOwnParams.setState(location.params, true);
}

keepOwnParams(useLocation.getState());
useLocation.subscribe(keepOwnParams);

/** What the list is narrowed to, and which groups are open. It is kept in the address. */
export function useFilter() {
  const params = useOwnParams();
  const kept = Object.fromEntries(['filter', 'only', 'since', 'open'].map((name) => [name, params.get(name)]));
  return {
    text: kept.filter ?? '',
    rule: kept.only ?? '',
    since: kept.since ?? '',
    openGroups: kept.open?.split('\n').filter(Boolean),
    /** The address of a problem, or of the table of rules, under this filter. */
    hrefOf: (problem?: Problem) => problemHref(problem, kept),
  };
}

/** Changes the filter. What is empty is left out of the address. */
export function setFilter(changes: { filter?: string; only?: string; since?: string; open?: string[] }): void {
  const params: Record<string, string | null> = {};
  if (changes.filter !== undefined) params.filter = changes.filter || null;
  if (changes.only !== undefined) params.only = changes.only || null;
  if (changes.since !== undefined) params.since = changes.since || null;
  if (changes.open) params.open = changes.open.join('\n');
  if (useLocation.getState().path === problemsPath) setParams(params);
  else navigate(href(problemsPath, { ...Object.fromEntries(useOwnParams.getState()), ...params }));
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
  const distance = (problem: Problem, part: 'line' | 'column') =>
    Math.abs((problem[part] ?? 0) - Number(params.get(part)));
  const byDistance = (a: Problem, b: Problem) =>
    distance(a, 'line') - distance(b, 'line') || distance(a, 'column') - distance(b, 'column');
  return (same.length > 0 ? same : alike.filter(isNew)).sort(byDistance)[0];
}
