import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import {
  api,
  count,
  Empty,
  ErrorState,
  fileName,
  FilterBox,
  Icon,
  links,
  Loaded,
  Loading,
  navigate,
  Notes,
  Section,
  setParams,
  unwrap,
  useDebounced,
  useParam,
  useViewState,
  ViewHeader,
  VirtualList,
} from '@/kit';
import { useSearch, type Match } from './search';

export function SearchView() {
  const text = useParam('q');
  const isRegex = useParam('regex') !== '';
  const asked = useDebounced(text, 80);
  return (
    <>
      <ViewHeader title="Search the scripts" subtitle="Every line of the scripts and the core, in any letter case" />
      <div className="row list-tools">
        <FilterBox label="Text to find" value={text} onChange={(q) => setParams({ q: q || null })} autoFocus />
        <label className="row">
          <input
            type="checkbox"
            checked={isRegex}
            onChange={({ target }) => setParams({ regex: target.checked ? 1 : null })}
          />
          Regular expression
        </label>
      </div>
      {asked === '' ? <Overview /> : <Results text={asked} isRegex={isRegex} />}
    </>
  );
}

function Results({ text, isRegex }: { text: string; isRegex: boolean }) {
  const { matches, done } = useSearch(text, isRegex);
  const viewState = useViewState();
  const lastOpened = viewState.get('opened match') as Match | undefined;
  const rows = useMemo(
    () =>
      matches.flatMap((match, i) =>
        (matches[i - 1]?.file === match.file ? [false] : [true, false]).map((isFile) => ({ match, isFile })),
      ),
    [matches],
  );
  if (done?.error) return <ErrorState error={done.error} />;
  if (rows.length === 0) return done ? <Empty title="No line matches" /> : <Loading label="Searching…" />;
  return (
    <>
      <VirtualList
        label="Matching lines"
        items={rows}
        rowHeight={24}
        resetKey={text}
        isSelected={({ match, isFile }) => !isFile && match.file === lastOpened?.file && match.line === lastOpened.line}
        onOpen={({ match }) => {
          viewState.set('opened match', match);
          navigate(links.source(match.file, match.line));
        }}
      >
        {({ match, isFile }) => (isFile ? <FileRow file={match.file} /> : <LineRow match={match} />)}
      </VirtualList>
      <p className="pane-foot" role="status">
        {done?.more && 'The first '}
        {count(matches.length, 'line')} in {count(rows.length - matches.length, 'file')}
        {!done && ', so far'}
      </p>
    </>
  );
}

function FileRow({ file }: { file: string }) {
  return (
    <>
      <span className="glyph">
        <Icon name="file" />
      </span>
      <span className="match-file">{fileName(file)}</span>
      <span className="soft clip match-folder">{file.slice(0, -fileName(file).length)}</span>
    </>
  );
}

/** How many characters are shown before a match, so that the match stays visible. */
const lead = 60;

function LineRow({ match: { line, text, column, length } }: { match: Match }) {
  const before = text.slice(0, column - 1).trimStart();
  return (
    <>
      <code className="tally match-line">{line}</code>
      <code className="clip">
        {before.length > lead ? `…${before.slice(-lead)}` : before}
        <mark>{text.slice(column - 1, column - 1 + length)}</mark>
        {text.slice(column - 1 + length)}
      </code>
    </>
  );
}

const errorsShown = 100;

/** What the index holds. */
function Overview() {
  const query = useQuery({ queryKey: ['index'], queryFn: ({ signal }) => unwrap(api.GET('/api/index', { signal })) });
  return (
    <Loaded query={query} label="Reading the scripts…">
      {({ files, types, methods, errors }) => (
        <>
          <Empty title={[count(files, 'file'), count(types, 'type'), count(methods, 'method')].join(' · ')}>
            Type above to search their text, browse them on the left, or press <kbd>Ctrl K</kbd> to go to a name.
          </Empty>
          {errors.length > 0 && (
            <div className="scroll pad">
              <Section title={count(errors.length, 'syntax error')}>
                <Notes notes={errors.slice(0, errorsShown)} />
              </Section>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
