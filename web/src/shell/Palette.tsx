import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { useEffect, useState } from 'react';
import { groupLabels, searchProviders, tabs } from '@/kit/feature';
import { Dialog, links, matcher, navigate, useDebounced, type SearchResult } from '@/kit';
import { rankGroups, type Group } from './ranking';

/** Queries every search provider. One that fails, for example without a client, gives no results. */
async function find(text: string, signal: AbortSignal): Promise<Group[]> {
  const views: SearchResult[] = [
    ...tabs().map(({ label, group, home }) => ({ label, detail: group && groupLabels[group], href: home })),
    { label: 'Config', href: links.config() },
  ];
  const matches = matcher(text);
  const goTo = { heading: 'Go to', results: views.filter(({ label, detail = '' }) => matches(`${label} ${detail}`)) };
  if (text === '') return [goTo];
  const found = await Promise.all(
    searchProviders().map(async ({ heading, find }) => ({
      heading,
      results: await find(text, signal).catch(() => []),
    })),
  );
  return rankGroups([...found, goTo], text);
}

/** Ctrl+K: finds anything by name. */
export function Palette({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const searched = useDebounced(text.trim(), 40);
  const {
    data: groups = [],
    isPlaceholderData,
    isPending,
  } = useQuery({
    queryKey: ['find', searched],
    queryFn: ({ signal }) => find(searched, signal),
    placeholderData: keepPreviousData,
  });
  const [chosen, setChosen] = useState({ groups, key: '' });
  const keyOf = (group: Group, index: number) => `${group.heading} ${index}`;
  const cursor = chosen.groups === groups ? chosen.key : groups[0] && keyOf(groups[0], 0);

  const go = (result: SearchResult) => {
    onClose();
    navigate(result.href);
  };

  // If Enter comes before the results for the current text, wait for them and open the best.
  const isStale = isPending || isPlaceholderData || searched !== text.trim();
  const [isEntered, setEntered] = useState(false);
  useEffect(() => {
    const best = groups[0]?.results[0];
    if (isEntered && !isStale && best) go(best);
  });

  return (
    <Dialog label="Find" onClose={onClose}>
      <Command
        className="palette"
        label="Find a class, method, asset or place"
        shouldFilter={false}
        vimBindings={false}
        value={cursor}
        onValueChange={(key) => setChosen({ groups, key })}
        aria-busy={isStale}
        onKeyDown={(event) => {
          const isEarly = event.key === 'Enter' && isStale;
          setEntered(isEarly);
          if (isEarly) event.preventDefault();
        }}
      >
        <Command.Input value={text} onValueChange={setText} placeholder="Find a class, method, asset or place…" />
        <Command.List>
          {groups.map((group) => (
            <Command.Group key={group.heading} heading={group.heading}>
              {group.results.map((result, index) => (
                <Command.Item key={index} value={keyOf(group, index)} onSelect={() => go(result)}>
                  {result.image && <img src={result.image} alt="" />}
                  <span className="clip">{result.label}</span>
                  <span className="detail clip">{result.detail}</span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        <div className="palette-keys">
          <kbd>↑</kbd> <kbd>↓</kbd> choose <kbd>Enter</kbd> open <kbd>Esc</kbd> close
        </div>
      </Command>
    </Dialog>
  );
}
