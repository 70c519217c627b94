import {
  Badge,
  count,
  Empty,
  Link,
  links,
  Loaded,
  runScenarios,
  scenarioName,
  useScenarios,
  useTestRuns,
  type Scenario,
  type TestOutcome,
} from '@/kit';

/** The shard's scenarios, to run and to open. */
export function Scenarios({ onOpen }: { onOpen: () => void }) {
  return <Loaded query={useScenarios()}>{(scenarios) => <List scenarios={scenarios} onOpen={onOpen} />}</Loaded>;
}

function List({ scenarios, onOpen }: { scenarios: Scenario[]; onOpen: () => void }) {
  const { outcomeOf, running } = useTestRuns();
  if (scenarios.length === 0) {
    return (
      <Empty title="This shard has no tests">
        Play something, and press <b>Save as test</b>.
      </Empty>
    );
  }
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
        <button type="button" className="button small" onClick={() => void runScenarios(scenarios)}>
          Run all
        </button>
        <span className="detail" role="status">
          {known.length > 0 ? tally.filter(Boolean).join(', ') : count(scenarios.length, 'scenario')}
        </span>
      </div>
      <ul className="plain scroll scenarios" aria-label="Scenarios">
        {scenarios.map((scenario) => {
          const { file, steps, problem } = scenario;
          const name = scenarioName(scenario);
          const outcome = outcomeOf(scenario);
          const at = outcome?.passed === false ? outcome.line : undefined;
          return (
            <li key={file}>
              <div className="row">
                <Link className="grow clip" to={links.scenario(name, steps, at)} title={file} onClick={onOpen}>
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

function Verdict({ outcome: { passed, exact } }: { outcome: TestOutcome }) {
  if (!passed) return <Badge tone="bad">Failed</Badge>;
  if (exact) return <Badge tone="good">Passed</Badge>;
  return (
    <Badge tone="warn" title="Its expects hold, but something unknown reached it. Open it for the notes.">
      Not exact
    </Badge>
  );
}
