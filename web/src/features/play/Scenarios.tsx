import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { create } from 'zustand';
import { api, Badge, count, Empty, Link, Loaded, unwrap, useServerEvent, type Schemas } from '@/kit';
import { addressOf } from './address';

type Scenario = Schemas['Scenario'];
type Outcome = Pick<Schemas['TestResult'], 'passed' | 'exact' | 'line' | 'message'>;

interface Runs {
  /** By file. Each is for the steps that the scenario had then. */
  outcomes: Record<string, Outcome & { steps: string }>;
  running?: string;
  /** Changes when a run starts or a script is saved, which ends the run under way. */
  round: number;
}

const useRuns = create<Runs>(() => ({ outcomes: {}, round: 0 }));

const forget = () => useRuns.setState(({ round }) => ({ outcomes: {}, running: undefined, round: round + 1 }));

async function runAll(scenarios: Scenario[]): Promise<void> {
  forget();
  const { round } = useRuns.getState();
  for (const { file, steps } of scenarios) {
    useRuns.setState({ running: file });
    const outcome = await unwrap(api.POST('/api/scenarios/test', { params: { query: { file } } })).catch(
      (error: Error): Outcome => ({ passed: false, exact: true, line: 0, message: error.message }),
    );
    if (useRuns.getState().round !== round) return;
    useRuns.setState(({ outcomes }) => ({
      outcomes: { ...outcomes, [file]: { ...outcome, steps: steps.join('\n') } },
    }));
  }
  useRuns.setState({ running: undefined });
}

/** The shard's scenarios, to run and to open. */
export function Scenarios({ onOpen }: { onOpen: () => void }) {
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
  // A verdict is shown only while saves are listened for, so it is never that of older scripts.
  useEffect(() => forget, []);
  useServerEvent<Schemas['Change']>('changed', ({ topic }) => (topic === 'scripts' || topic === 'session') && forget());
  return <Loaded query={query}>{(scenarios) => <List scenarios={scenarios} onOpen={onOpen} />}</Loaded>;
}

function List({ scenarios, onOpen }: { scenarios: Scenario[]; onOpen: () => void }) {
  const { outcomes, running } = useRuns();
  if (scenarios.length === 0) {
    return (
      <Empty title="This shard has no tests">
        Play something, and press <b>Save as test</b>.
      </Empty>
    );
  }
  const outcomeOf = ({ file, steps }: Scenario) =>
    outcomes[file]?.steps === steps.join('\n') ? outcomes[file] : undefined;
  const known = scenarios.flatMap((scenario) => outcomeOf(scenario) ?? []);
  const failed = known.filter(({ passed }) => !passed).length;
  const inexact = known.filter(({ passed, exact }) => passed && !exact).length;
  const tally = [
    `${known.length - failed - inexact} passed`,
    inexact && `${inexact} not exact`,
    failed && `${failed} failed`,
  ];
  return (
    <>
      <div className="row transport">
        <button type="button" className="button small" onClick={() => void runAll(scenarios)}>
          Run all
        </button>
        <span className="detail" role="status">
          {known.length > 0 ? tally.filter(Boolean).join(', ') : count(scenarios.length, 'scenario')}
        </span>
      </div>
      <ul className="plain scroll scenarios" aria-label="Scenarios">
        {scenarios.map((scenario) => {
          const { file, steps, problem } = scenario;
          const name = file.replace(/^[^/]*\/|\.play$/gi, '');
          const outcome = outcomeOf(scenario);
          const at = outcome?.passed === false ? outcome.line || undefined : undefined;
          return (
            <li key={file}>
              <div className="row">
                <Link className="grow clip" to={addressOf({ steps, name, at })} title={file} onClick={onOpen}>
                  {name}
                </Link>
                {running === file && <span className="spinner" role="img" aria-label="Running" />}
                {outcome && <Verdict outcome={outcome} />}
              </div>
              {problem && <p className="failure">{problem}</p>}
              {!problem && outcome?.passed === false && (
                <p className="failure">
                  {outcome.line ? `Line ${outcome.line}: ` : ''}
                  {outcome.message}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Verdict({ outcome: { passed, exact } }: { outcome: Outcome }) {
  if (!passed) return <Badge tone="bad">Failed</Badge>;
  if (exact) return <Badge tone="good">Passed</Badge>;
  return (
    <Badge tone="warn" title="Its expects hold, but something unknown reached it. Open it for the notes.">
      Not exact
    </Badge>
  );
}
