import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { create } from 'zustand';
import { api, href, unwrap, useLocation, type Schemas } from '@/kit';
import './problems.css';

export type Problem = Schemas['CheckFinding'];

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

export function useRules() {
  return useQuery({ queryKey: ['rules'], queryFn: ({ signal }) => unwrap(api.GET('/api/problems/rules', { signal })) }).data ?? [];
}

/** What the list is narrowed to. */
export const useFilter = create(() => ({ text: '', rule: '' }));

export const problemHref = ({ rule, file, line, subject }: Problem) => href('/problems', { rule, file, line, subject });

/** The finding that the address names. It is still found after an edit has moved its line. */
export function useSelected(problems: Problem[]): Problem | undefined {
  const { params } = useLocation();
  const distance = (problem: Problem) => Math.abs(problem.line - Number(params.get('line')));
  return problems
    .filter(({ rule, file, subject }) => rule === params.get('rule') && file === params.get('file') && subject === params.get('subject'))
    .sort((a, b) => distance(a) - distance(b))[0];
}
