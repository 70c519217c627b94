import { useMemo } from 'react';
import { create } from 'zustand';
import {
  Badge,
  ClassRow,
  count,
  Empty,
  FilterBox,
  filterClasses,
  links,
  Loaded,
  navigate,
  useClasses,
  useParam,
  VirtualList,
} from '@/kit';
import { NewGumpButton } from './design/NewGump';

const useFilter = create(() => '');

export function GumpList() {
  const filter = useFilter();
  const query = useClasses({ kind: 'gump' });
  const open = useParam('class');
  const shown = useMemo(() => filterClasses(query.data ?? [], filter), [query.data, filter]);
  return (
    <>
      <div className="toolbar">
        <FilterBox label="Filter gumps" value={filter} onChange={useFilter.setState} />
        <NewGumpButton />
      </div>
      <Loaded query={query} label="Reading the scripts…">
        {(all) => (
          <>
            {shown.length === 0 ? (
              <Empty title={filter ? 'No gump matches' : 'No gumps'}>
                {!filter && 'No class of this shard inherits from Gump.'}
              </Empty>
            ) : (
              <VirtualList
                label="Gumps"
                items={shown}
                resetKey={filter}
                isSelected={({ name }) => name === open}
                onOpen={({ name, isAbstract }) => navigate(isAbstract ? links.class(name) : links.gump(name))}
              >
                {({ name, isAbstract }) => (
                  <>
                    <ClassRow name={name} />
                    {isAbstract && <Badge>Abstract</Badge>}
                  </>
                )}
              </VirtualList>
            )}
            <p className="pane-foot">
              {shown.length < all.length && `${shown.length} of `}
              {count(all.length, 'gump')}
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}
