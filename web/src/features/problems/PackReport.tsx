import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  api,
  Badge,
  count,
  Diff,
  fileName,
  Link,
  links,
  Loaded,
  Section,
  shortName,
  SourceLink,
  unwrap,
  useRestoredState,
  type Schemas,
} from '@/kit';
import { problemHref } from './addresses';
import { byCause } from './groups';

type Report = Schemas['PackreportReport'];

export function PackReport({ report }: { report: Report }) {
  const filesThat = (effect: string) => report.files.filter((file) => file.effect === effect);
  const causes = byCause(report.errors).sort((a, b) => b.problems.length - a.problems.length);
  const fileLink = ({ file }: { file: string }) => <SourceLink file={file}>{file}</SourceLink>;
  return (
    <div className="scroll pad pack-report">
      <Verdict report={report} />
      <Part title="Seems to need from elsewhere" items={report.missing}>
        {({ name, uses, file, line }) => (
          <>
            <code>{name}</code> <span className="soft">{count(uses, 'use')}, first in</span>{' '}
            <SourceLink file={file} line={line} />
          </>
        )}
      </Part>
      <Part title="Duplicates" items={report.duplicates}>
        {({ type, file, line, other }) => (
          <>
            <code>{type}</code> <span className="soft">in</span> <SourceLink file={file} line={line} />{' '}
            <span className="soft">is also in</span> {fileLink(other)}
          </>
        )}
      </Part>
      <Part title="Does not compile" items={causes} total={report.errors.length}>
        {({ first, problems }) => (
          <>
            <Link to={problemHref(first)} className="source-link" title={first.file}>
              {fileName(first.file)}:{first.line}
            </Link>{' '}
            <code className="problem-code">{first.code}</code> {first.message}
            {problems.length > 1 && <span className="soft"> — and {problems.length - 1} more of this kind</span>}
          </>
        )}
      </Part>
      <Part title="Replaces" items={filesThat('replaces')}>
        {(placement) => <Replacement {...placement} />}
      </Part>
      <Part title="Gumps" items={report.gumps}>
        {(name) => (
          <Link to={links.gump(name)} title={name}>
            {shortName(name)}
          </Link>
        )}
      </Part>
      <Part title="Adds" items={filesThat('adds')}>
        {fileLink}
      </Part>
      <Part title="The shard has already" items={filesThat('same')}>
        {fileLink}
      </Part>
      <Part title="Left out" items={report.leftOut}>
        {({ path, reason }) => (
          <>
            <code>{path}</code> <span className="soft">{reason}</span>
          </>
        )}
      </Part>
    </div>
  );
}

function Verdict({ report: { files, errors, shardErrors, unchecked } }: { report: Report }) {
  return (
    <div className="section stack">
      <p className="row">
        {errors.length > 0 ? (
          <Badge tone="bad">Brings {count(errors.length, 'compile error')}</Badge>
        ) : (
          <Badge tone="good">No compile error found</Badge>
        )}
        {count(files.length, 'script')}.
        {shardErrors > 0 && ` The shard has ${count(shardErrors, 'compile error')} of its own.`}
      </p>
      {unchecked.length > 0 && <p className="soft">Some errors may be missed: {unchecked.join('; ')}.</p>}
    </div>
  );
}

const firstShown = 10;
const moreShown = 500;

interface PartProps<T> {
  title: string;
  items: T[];
  total?: number;
  children: (item: T) => ReactNode;
}

/** A list that starts short. An empty one is left out. */
function Part<T>({ title, items, total = items.length, children }: PartProps<T>) {
  const [shown, setShown] = useRestoredState(`pack ${title}`, firstShown);
  if (items.length === 0) return null;
  return (
    <Section title={`${title} (${total.toLocaleString('en-US')})`}>
      <ul className="plain">
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <button type="button" className="button small" onClick={() => setShown(shown + moreShown)}>
          Show {Math.min(moreShown, items.length - shown)} more
        </button>
      )}
    </Section>
  );
}

function Replacement({ file, from }: Schemas['PackPlacement']) {
  const [isOpen, setOpen] = useState(false);
  const diff = useQuery({
    queryKey: ['pack-diff', file],
    queryFn: ({ signal }) => unwrap(api.GET('/api/pack/diff', { params: { query: { file } }, signal })),
    enabled: isOpen,
  });
  return (
    <div className="stack">
      <div className="row">
        <SourceLink file={file}>{file}</SourceLink>
        <span className="soft clip grow">with {from}</span>
        <button type="button" className="button small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Changes
        </button>
      </div>
      {isOpen && <Loaded query={diff}>{(text) => <Diff diff={text} label={`Changes to ${file}`} />}</Loaded>}
    </div>
  );
}
