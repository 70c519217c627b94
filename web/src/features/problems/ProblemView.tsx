import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import {
  api,
  Badge,
  Code,
  CopyButton,
  count,
  ErrorState,
  fileName,
  href,
  inputParams,
  Link,
  links,
  Loaded,
  OpenInEditor,
  SourceLink,
  unwrap,
  useLocation,
  useParam,
  ViewHeader,
} from '@/kit';
import { Fixes } from './Fixes';
import { mayHide } from './matching';
import { NotChecked } from './NotChecked';
import { isCompileRule, setFilter, useFilter, useProblems, useRules, useSelected, type Problem } from './problems';

export default function ProblemView() {
  const file = useParam('file');
  const { compile } = useProblems();
  return (
    <Loaded query={compile} label="Checking the shard…">
      {() => (file === '' ? <Overview /> : <Detail file={file} />)}
    </Loaded>
  );
}

function Overview() {
  const { problems, skipped, hidden, old, others, gumps, trials, economy, upgrade, partOf } = useProblems();
  const { since } = useFilter();
  const rules = useRules();
  return (
    <>
      <ViewHeader
        title={since ? `Problems since ${since}` : 'Problems'}
        subtitle="Compile errors, and mistakes that the compiler accepts. The list follows your saves."
      >
        <Link to={links.crash()} className="button">
          Read a crash log
        </Link>
      </ViewHeader>
      <div className="scroll pad stack">
        <table className="table">
          <thead>
            <tr>
              <th>Rule</th>
              <th>Finds</th>
              <th>Found</th>
            </tr>
          </thead>
          <tbody>
            {rules.map(({ name, level, summary }) => {
              const found = problems.filter((problem) => problem.rule === name).length;
              const skips = skipped.filter((skip) => skip.rule === name);
              const reasons = skips.filter((skip) => !skip.file);
              const unchecked = skips.length - reasons.length;
              const part = partOf(name);
              const isUnchecked = reasons.some((skip) => !skip.lenient);
              return (
                <tr key={name}>
                  <td>
                    <button type="button" className="button small" onClick={() => setFilter({ only: name })}>
                      {name}
                    </button>
                  </td>
                  <td>
                    {summary}
                    {reasons.map(({ reason, lenient }) => (
                      <div key={reason} className="soft">
                        {lenient ? reason.charAt(0).toUpperCase() + reason.slice(1) : `Skipped: ${reason}`}.
                      </div>
                    ))}
                  </td>
                  <td>
                    {found > 0 ? (
                      <Badge tone={level === 'error' ? 'bad' : 'warn'}>{count(found, level)}</Badge>
                    ) : !part.isSuccess || part.data.isPending ? (
                      <Badge>{part.isError ? 'not checked' : 'running…'}</Badge>
                    ) : isUnchecked ? (
                      <Badge>not checked</Badge>
                    ) : (
                      unchecked === 0 &&
                      (reasons.length > 0 ? <Badge>none found</Badge> : <Badge tone="good">none</Badge>)
                    )}{' '}
                    {unchecked > 0 && <Badge>{unchecked.toLocaleString('en-US')} not checked</Badge>}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        {others.isError && <ErrorState error={others.error} retry={others.refetch} />}
        {upgrade.isError && <ErrorState error={upgrade.error} retry={upgrade.refetch} />}
        {gumps.isError && <ErrorState error={gumps.error} retry={gumps.refetch} />}
        {economy.isError && <ErrorState error={economy.error} retry={economy.refetch} />}
        {trials.isError && <ErrorState error={trials.error} retry={trials.refetch} />}
        {hidden > 0 && <p className="soft">Comments and the baseline hide {count(hidden, 'more finding')}.</p>}
        {old > 0 && <p className="soft">Left out: {count(old, 'finding')} that the older version had too.</p>}
        <NotChecked />
      </div>
    </>
  );
}

function gumpHref({ class: name, ctor, set, replies: buttons, page, call }: NonNullable<Problem['gump']>): string {
  const replies = buttons && JSON.stringify(buttons.map((button) => ({ button })));
  return href('/gump', { class: name, ctor: ctor || undefined, ...inputParams(set ?? {}), replies, page, call });
}

function Detail({ file }: { file: string }) {
  const { problems } = useProblems();
  const { hrefOf } = useFilter();
  const problem = useSelected(problems);
  const { entryKey } = useLocation();
  const askedLine = Number(useParam('line'));
  const line = problem?.line ?? askedLine;
  const isScript = /\.cs$/i.test(file);
  const isDeleted = useParam('detail') === 'removed with its file';
  const source = useQuery({
    enabled: !isDeleted,
    queryKey: ['problem-source', file],
    queryFn: async ({ signal }) => {
      const request = { params: { query: { file } }, signal };
      return isScript
        ? (await unwrap(api.GET('/api/source', request))).text
        : unwrap(api.GET('/api/problems/spawn-file', request));
    },
  });
  const inFile = useMemo(() => problems.filter((other) => other.file === file), [problems, file]);
  const lineClasses = useMemo(() => new Map(inFile.map((other) => [other.line, 'code-error'])), [inFile]);
  return (
    <>
      <ViewHeader
        title={`${fileName(file)}:${line}`}
        subtitle={
          isScript && !isDeleted ? (
            <SourceLink file={file} line={line}>
              {file}
            </SourceLink>
          ) : (
            file
          )
        }
      >
        <Link to={hrefOf()} className="button">
          All rules
        </Link>
        {!isDeleted && <OpenInEditor file={file} line={line} />}
      </ViewHeader>
      <div className="problem-detail stack pad" role="region" aria-label="The problem" aria-live="polite" tabIndex={0}>
        {problem ? <Explanation problem={problem} isScript={isScript} /> : <MissingProblem />}
        {problem && <Fixes key={entryKey} problem={problem} />}
      </div>
      {!isDeleted && (
        <Loaded query={source}>
          {(text) => <Code label={file} text={text} line={line} lineClasses={lineClasses} underlined={inFile} />}
        </Loaded>
      )}
    </>
  );
}

/** Says why the problem of the address is not in the list. */
function MissingProblem() {
  const { skipped, partOf } = useProblems();
  const { params } = useLocation();
  const { since } = useFilter();
  const rule = useParam('rule');
  const part = partOf(rule);
  if (part.isError) return <ErrorState error={part.error} retry={part.refetch} />;
  // Until a slower rule has run again, its findings are older than those of the others.
  if (part.isPending || part.data.isPending || (part.isFetching && !isCompileRule(rule))) {
    return <p className="soft">{rule.startsWith('gump-') ? 'Running gumps…' : 'Checking…'}</p>;
  }
  const skip = skipped.find((each) => mayHide(each, params));
  if (!skip && since) return <p>This problem is not among those that are new since {since}.</p>;
  if (!skip) {
    return (
      <p>
        <Badge tone="good">Gone</Badge> This problem is no longer found.
      </p>
    );
  }
  return (
    <p>
      <Badge tone="warn">Not checked</Badge> This problem may still be there.{' '}
      {skip.file ? (
        <SourceLink file={skip.file} line={skip.line}>
          {skip.subject ?? fileName(skip.file)}
        </SourceLink>
      ) : (
        `The rule ${rule}`
      )}{' '}
      was not checked: {skip.reason}.
    </p>
  );
}

function Explanation({ problem, isScript }: { problem: Problem; isScript: boolean }) {
  const silencer = `asw:ignore ${problem.rule}`;
  return (
    <>
      <p>
        {problem.code && <code className="problem-code">{problem.code}</code>} {problem.message}
      </p>
      {problem.notes && <pre className="problem-notes">{problem.notes.join('\n')}</pre>}
      {problem.steps && (
        <pre className="problem-notes" aria-label="The steps that show it">
          {problem.steps.join('\n')}
        </pre>
      )}
      <div className="row">
        <Badge tone={problem.level === 'error' ? 'bad' : 'warn'}>
          {problem.level} · {problem.rule}
        </Badge>
        {problem.related?.map(({ file, line }) => (
          <SourceLink key={`${file}:${line}`} file={file} line={line} />
        ))}
        {problem.gump && <Link to={gumpHref(problem.gump)}>Show in the gump</Link>}
        {problem.steps && <Link to={links.play(problem.steps)}>Open in Play</Link>}
        <span className="grow" />
        {isScript && !isCompileRule(problem.rule) && (
          <CopyButton text={`// ${silencer}`} label="Copy a comment that silences it" />
        )}
      </div>
    </>
  );
}
