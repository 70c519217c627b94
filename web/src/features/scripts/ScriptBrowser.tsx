import { useEffect } from 'react';
import { create } from 'zustand';
import { FilterBox, href, Icon, Link, Loaded, Segmented, useClasses, useLocation } from '@/kit';
import { HookList } from './Hooks';
import { ScriptTree, type Kind } from './ScriptTree';
import type { Grouping } from './tree';

type Mode = Grouping | 'hooks';

const modes: [Mode, string][] = [
  ['namespace', 'Namespaces'],
  ['folder', 'Folders'],
  ['hooks', 'Hooks'],
];

const kinds: [Kind, string][] = [
  ['all', 'All'],
  ['isGump', 'Gumps'],
  ['isMobile', 'Mobiles'],
  ['isItem', 'Items'],
];

const useChoices = create<{ mode: Mode; kind: Kind; filter: string }>(() => ({
  mode: 'namespace',
  kind: 'all',
  filter: '',
}));

export function ScriptBrowser() {
  const { mode, kind, filter } = useChoices();
  const { path } = useLocation();
  const set = useChoices.setState;
  useEffect(() => {
    if (path === '/hook') useChoices.setState({ mode: 'hooks' });
  }, [path]);
  return (
    <>
      <div className="toolbar">
        <Segmented label="Browse by" value={mode} options={modes} onChange={(mode) => set({ mode, filter: '' })} />
        <div className="script-filter">
          <FilterBox
            label={mode === 'hooks' ? 'Filter hooks' : 'Filter classes'}
            value={filter}
            onChange={(filter) => set({ filter })}
          />
          <Link className="button" to={href('/search')} title="Search the text of every script">
            <Icon name="search" />
            Text
          </Link>
        </div>
        {mode !== 'hooks' && (
          <Segmented label="Kind of class" value={kind} options={kinds} onChange={(kind) => set({ kind })} />
        )}
      </div>
      {mode === 'hooks' ? <HookList filter={filter} /> : <Classes grouping={mode} kind={kind} filter={filter} />}
    </>
  );
}

function Classes(props: { grouping: Grouping; kind: Kind; filter: string }) {
  return (
    <Loaded query={useClasses()} label="Reading the scripts…">
      {(classes) => <ScriptTree classes={classes} {...props} />}
    </Loaded>
  );
}
