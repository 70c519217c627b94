import { useQuery } from '@tanstack/react-query';
import {
  api,
  count,
  Empty,
  FilterBox,
  href,
  Icon,
  links,
  Loaded,
  matcher,
  navigate,
  qualifier,
  Segmented,
  shortName,
  SourceLink,
  unwrap,
  useParam,
  useRestoredState,
  ViewHeader,
  VirtualList,
  type Schemas,
} from '@/kit';
import { collator } from './tree';

type Hook = Schemas['BrowseHook'];

const kinds: [Hook['kind'], string][] = [
  ['method', 'Methods'],
  ['event', 'Events'],
  ['command', 'Commands'],
];

export function HookList({ filter }: { filter: string }) {
  const query = useQuery({ queryKey: ['hooks'], queryFn: ({ signal }) => unwrap(api.GET('/api/hooks', { signal })) });
  const open = useParam('id');
  const [chosen, setKind] = useRestoredState<Hook['kind'] | undefined>('kind of hook', undefined);
  const kind = chosen ?? query.data?.find(({ id }) => id === open)?.kind ?? 'method';
  const matches = matcher(filter);
  // The hooks that scripts use most are the ones that people look for.
  const shown = (query.data ?? [])
    .filter((hook) => hook.kind === kind && matches(hook.id))
    .sort((a, b) => b.count - a.count);
  return (
    <>
      <div className="toolbar continued">
        <Segmented label="Kind of hook" value={kind} options={kinds} onChange={setKind} />
      </div>
      <Loaded query={query} label="Finding hooks…">
        {() =>
          shown.length === 0 ? (
            <Empty title={`No ${kind} matches`} />
          ) : (
            <VirtualList
              label="Hooks"
              items={shown}
              resetKey={kind + filter}
              isSelected={({ id }) => id === open}
              onOpen={({ id }) => navigate(href('/hook', { id }))}
            >
              {(hook) => (
                <>
                  <span className="clip">{hook.name}</span>
                  <span className="detail clip">
                    {kind === 'command' ? hook.access : kind === 'method' && shortName(hook.owner ?? '')}
                  </span>
                  {kind !== 'command' && <code className="tally">{hook.count}</code>}
                </>
              )}
            </VirtualList>
          )
        }
      </Loaded>
      <p className="pane-foot">{count(shown.length, kind)}</p>
    </>
  );
}

export function HookView() {
  const id = useParam('id');
  const query = useQuery({
    queryKey: ['hook', id],
    queryFn: ({ signal }) => unwrap(api.GET('/api/hook', { params: { query: { id } }, signal })),
  });
  return <Loaded query={query}>{(hook) => <Handlers key={hook.id} hook={hook} />}</Loaded>;
}

function Handlers({ hook }: { hook: Hook }) {
  const [filter, setFilter] = useRestoredState('handlers filter', '');
  const [opens, setOpens] = useRestoredState<'flow' | 'method'>('handler opens', 'flow');
  const matches = matcher(filter);
  const shown = (hook.handlers ?? [])
    .filter((handler) => matches(`${handler.class}.${handler.name} ${handler.file}`))
    .sort((a, b) => collator.compare(shortName(a.class), shortName(b.class)));
  const what = {
    method: `A virtual method of ${shortName(hook.owner ?? '')}, with ${count(hook.count, 'override')}`,
    event: `An event of EventSink, with ${count(hook.count, 'subscriber')}`,
    command: hook.access ? `A command for ${hook.access} and above` : 'A command',
  }[hook.kind];
  return (
    <>
      <ViewHeader
        title={hook.name}
        subtitle={
          <>
            {what} · <SourceLink file={hook.file} line={hook.line} />
          </>
        }
      />
      <div className="row list-tools">
        <FilterBox label="Filter handlers" value={filter} onChange={setFilter} />
        <Segmented
          label="What a handler opens"
          value={opens}
          options={[
            ['flow', 'Open the trace'],
            ['method', 'Open the source'],
          ]}
          onChange={setOpens}
        />
      </div>
      {shown.length === 0 ? (
        <Empty title={filter ? 'No handler matches' : 'No script uses this hook'} />
      ) : (
        <VirtualList
          label="Handlers"
          items={shown}
          resetKey={filter}
          onOpen={(handler) => navigate(links[opens](handler.class, handler.name, handler.line))}
        >
          {(handler) => (
            <>
              <span className="glyph">
                <Icon name={opens === 'flow' ? 'flow' : 'code'} />
              </span>
              <span className="clip" title={qualifier(handler.class)}>
                {shortName(handler.class)}
                {hook.kind !== 'method' && `.${handler.name}`}
              </span>
              <span className="detail clip">{handler.file}</span>
            </>
          )}
        </VirtualList>
      )}
    </>
  );
}
