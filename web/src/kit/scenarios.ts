// The shard's scenarios and how their last run went, for Home and Play.
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { create } from 'zustand';
import { api, unwrap, type Schemas } from './api';
import { useRevision } from './events';

export type Scenario = Schemas['Scenario'];
export type TestOutcome = Pick<Schemas['TestResult'], 'passed' | 'exact' | 'line' | 'message'>;

interface Runs {
  /** By file. Each is for the steps that the scenario had then. */
  outcomes: Record<string, TestOutcome & { steps: string }>;
  running?: string;
  /** Changes when a run starts or a script is saved, which ends the run under way. */
  round: number;
}

const useRuns = create<Runs>(() => ({ outcomes: {}, round: 0 }));

const forget = () => useRuns.setState(({ round }) => ({ outcomes: {}, running: undefined, round: round + 1 }));

useRevision.subscribe(forget);

export const scenarioName = ({ file }: Scenario) => file.replace(/^[^/]*\/|\.play$/gi, '');

export async function runScenarios(scenarios: Scenario[]): Promise<void> {
  forget();
  const { round } = useRuns.getState();
  for (const { file, steps } of scenarios) {
    useRuns.setState({ running: file });
    const outcome = await unwrap(api.POST('/api/scenarios/test', { params: { query: { file } } })).catch(
      (error: Error): TestOutcome => ({ passed: false, exact: true, line: 0, message: error.message }),
    );
    if (useRuns.getState().round !== round) return;
    useRuns.setState(({ outcomes }) => ({
      outcomes: { ...outcomes, [file]: { ...outcome, steps: steps.join('\n') } },
    }));
  }
  useRuns.setState({ running: undefined });
}

/** The file that is being run, and each scenario's outcome with today's scripts and steps, if it has one. */
export function useTestRuns() {
  const { outcomes, running } = useRuns();
  const outcomeOf = ({ file, steps }: Scenario): TestOutcome | undefined =>
    outcomes[file]?.steps === steps.join('\n') ? outcomes[file] : undefined;
  return { outcomeOf, running };
}

export function useScenarios() {
  const query = useQuery({
    queryKey: ['scenarios'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/scenarios', { signal })),
    // Scenarios are not watched, so they are read again whenever the user comes back from an editor.
    staleTime: 0,
  });
  const { refetch } = query;
  useEffect(() => {
    const reread = () => void refetch();
    window.addEventListener('focus', reread);
    return () => window.removeEventListener('focus', reread);
  }, [refetch]);
  return query;
}
