import { useMemo } from 'react';
import { count, Empty, fileName, FilterBox, Loaded, matcher, navigate, VirtualList } from '@/kit';
import { problemHref, useFilter, useProblems, useRules, useSelected } from './problems';

export default function ProblemList() {
  const { problems, scripts, gumps } = useProblems();
  const rules = useRules();
  const { text, rule } = useFilter();
  const selected = useSelected(problems);
  const shown = useMemo(() => {
    const matches = matcher(text);
    return problems.filter((problem) => (rule === '' || problem.rule === rule) && matches(`${problem.file} ${problem.message}`));
  }, [problems, text, rule]);
  const errors = shown.filter((problem) => problem.level === 'error').length;

  return (
    <>
      <div className="toolbar stack">
        <FilterBox label="Filter problems" value={text} onChange={(value) => useFilter.setState({ text: value })} />
        <select aria-label="Rule" value={rule} onChange={(event) => useFilter.setState({ rule: event.target.value })}>
          <option value="">All rules</option>
          {rules.map(({ name }) => (
            <option key={name} value={name}>
              {name} ({problems.filter((problem) => problem.rule === name).length})
            </option>
          ))}
        </select>
      </div>
      <Loaded query={scripts} label="Checking the shard…">
        {() => (
          <>
            {shown.length === 0 ? (
              <Empty title={problems.length === 0 ? 'No problems' : 'No problem matches'} />
            ) : (
              <VirtualList
                label="Problems"
                items={shown}
                rowHeight={46}
                resetKey={`${rule} ${text}`}
                isSelected={(problem) => problem === selected}
                onOpen={(problem) => navigate(problemHref(problem))}
              >
                {(problem) => (
                  <div className={`problem-row ${problem.level}`} title={problem.message}>
                    <span className="row">
                      <span className="clip grow">
                        {fileName(problem.file)}:{problem.line}
                      </span>
                      <span className="problem-rule" aria-label={`${problem.level}, ${problem.rule}`} role="img">
                        {problem.rule}
                      </span>
                    </span>
                    <span className="clip soft">{problem.message}</span>
                  </div>
                )}
              </VirtualList>
            )}
            <div className="pane-foot" role="status">
              {count(errors, 'error')}, {count(shown.length - errors, 'warning')}
              {gumps.isFetching && ' · running gumps…'}
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
