import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, count, Diff, unwrap, type Schemas } from '@/kit';
import { placesWithFix } from './groups';
import { useFilter, useProblems, type Problem } from './problems';

type Fix = Schemas['SrcTextFix'];

/** A problem's fixes. One at a time is shown as a diff, and a click writes it. */
export function Fixes({ problem }: { problem: Problem }) {
  const [title, setTitle] = useState('');
  const fixes = problem.fixes ?? [];
  const fix = fixes.find((each) => each.title === title) ?? fixes[0];
  if (!fix) return null;
  return (
    <section className="stack problem-fixes" aria-label="Fixes">
      <div className="row">
        <span className="label">{fixes.length > 1 ? 'Fixes' : 'Fix'}</span>
        {fixes.length === 1
          ? fix.title
          : fixes.map((each, index) => (
              <label key={index} className="row">
                <input type="radio" name="fix" checked={each === fix} onChange={() => setTitle(each.title)} />
                {each.title}
              </label>
            ))}
      </div>
      <ChosenFix key={fix.title} problem={problem} fix={fix} />
    </section>
  );
}

function ChosenFix({ problem, fix }: { problem: Problem; fix: Fix }) {
  const { problems, compile } = useProblems();
  const { since } = useFilter();
  const [wantsAll, setWantsAll] = useState(false);
  // Under "changed since" the list lacks some of the places that would be written.
  const others = since ? 0 : placesWithFix(problems, problem.cause, fix.title) - 1;
  const body = { fix, everywhere: wantsAll && others > 0 };
  const preview = useQuery({
    queryKey: ['fix', body],
    queryFn: ({ signal }) => unwrap(api.POST('/api/problems/fix/preview', { body, signal })),
    placeholderData: keepPreviousData,
  });
  const apply = useMutation({
    mutationFn: () => unwrap(api.POST('/api/problems/fix', { body })),
    onSettled: () => compile.refetch(),
  });
  const isCurrent = preview.isSuccess && !preview.isPlaceholderData && !apply.isPending;
  const refusal = isCurrent && !compile.isFetching && preview.data.refusal;
  const failure = preview.error?.message || refusal || apply.error?.message;
  return (
    <>
      {preview.data?.diff && <Diff diff={preview.data.diff} label="What the fix changes" />}
      <div className="row">
        <button
          type="button"
          className="button primary"
          disabled={!isCurrent || preview.data.refusal !== undefined}
          onClick={() => apply.mutate()}
        >
          Apply
        </button>
        {others > 0 && (
          <label className="row">
            <input type="checkbox" checked={wantsAll} onChange={(event) => setWantsAll(event.target.checked)} />
            Also in {count(others, 'other place')}
          </label>
        )}
        <span className="problem-refusal grow" role="alert">
          {failure}
        </span>
      </div>
    </>
  );
}
