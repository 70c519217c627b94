import { useState } from 'react';
import { count, SourceLink } from '@/kit';
import { skipText, useFilter, useMatcher, useProblems, useRules, type Skip } from './problems';

/** A longer list starts closed, unless the filter has narrowed it. */
const longestOpenList = 20;

/** The classes, methods and files that each rule could not check, narrowed by the filter. */
export function NotChecked() {
  const { skipped } = useProblems();
  const rules = useRules();
  const { text, rule: only } = useFilter();
  const matches = useMatcher();
  const named = skipped.filter((skip) => skip.file && matches(skip.rule, skipText(skip)));
  if (named.length === 0) return null;
  return (
    <section className="stack">
      <h2>Not checked</h2>
      {rules.map(({ name }) => {
        const skips = named.filter((skip) => skip.rule === name);
        const isOpen = skips.length <= longestOpenList || only !== '' || text !== '';
        return (
          skips.length > 0 && <RuleSkips key={`${name} ${isOpen}`} rule={name} skips={skips} startsOpen={isOpen} />
        );
      })}
    </section>
  );
}

function RuleSkips({ rule, skips, startsOpen }: { rule: string; skips: Skip[]; startsOpen: boolean }) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details className="problem-skips" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {rule}: {count(skips.length, 'place')}
      </summary>
      <ul>
        {isOpen &&
          skips.map(({ file = '', line, subject, reason }) => (
            <li key={`${file}:${line} ${subject}`}>
              <SourceLink file={file} line={line}>
                {subject ?? file}
              </SourceLink>
              <span className="soft">: {reason}.</span>
            </li>
          ))}
      </ul>
    </details>
  );
}
