import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import {
  api,
  count,
  Empty,
  fileName,
  FilterBox,
  links,
  Loaded,
  matcher,
  navigate,
  unwrap,
  useDebounced,
  useLocation,
  VirtualList,
  type Schemas,
} from '@/kit';

/** How long the cursor must rest, since a search may bind much of the shard. */
const restMilliseconds = 200;

/** The places that name what is under the source view's cursor. */
export function References() {
  const params = useDebounced(useLocation().params, restMilliseconds);
  const place = {
    file: params.get('file') ?? '',
    line: Number(params.get('line')) || 1,
    column: Number(params.get('column')) || 0,
    name: params.get('name') ?? '',
  };
  const query = useQuery({
    queryKey: ['references', place],
    queryFn: ({ signal }) => unwrap(api.GET('/api/references', { params: { query: place }, signal })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query} label="Finding references…">
      {(found) =>
        found.label === '' ? (
          <Empty title="References">Put the cursor on a name to see where it is used.</Empty>
        ) : (
          <List key={found.label} found={found} isBusy={query.isPlaceholderData} />
        )
      }
    </Loaded>
  );
}

function List({ found, isBusy }: { found: Schemas['BrowseReferences']; isBusy: boolean }) {
  const [filter, setFilter] = useState('');
  const matches = matcher(filter);
  const { label, references, more } = found;
  const uses = references.filter(({ isDeclaration }) => !isDeclaration).length;
  return (
    <div className="references" aria-busy={isBusy}>
      <div className="row">
        <h2 className="grow">{more ? `First ${count(uses, 'reference')}` : count(uses, 'reference')}</h2>
        {isBusy && <span className="spinner late" role="status" aria-label="Finding references" />}
      </div>
      <code>{label}</code>
      <FilterBox label="Filter the references" placeholder="Filter" value={filter} onChange={setFilter} />
      <VirtualList
        label="References"
        items={references.filter(({ from, file, text }) => matches(`${from} ${fileName(file)} ${text}`))}
        rowHeight={44}
        resetKey={filter}
        onOpen={({ file, line, column }) => navigate(links.name(file, line, { column }))}
      >
        {({ from, file, line, text, isDeclaration }) => (
          <span className="reference" title={`${file}:${line}\n${text}`}>
            <span className="row">
              <span className="grow clip">{from || fileName(file)}</span>
              <span className="detail">{isDeclaration ? 'declaration' : `:${line}`}</span>
            </span>
            <code className="clip soft">{text}</code>
          </span>
        )}
      </VirtualList>
    </div>
  );
}
