import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, Empty, FilterBox, filterClasses, Loaded, Loading, Section, shortName, unwrap, VirtualGrid } from '@/kit';
import { useDraft } from './draft';
import { Picture, type Look } from './Picture';

type Family = 'creature' | 'decoration';

interface Choice extends Look {
  name: string;
}

/** The constructable classes of the workbench's shard, with the art that their scripts give them. */
function useChoices(family: Family) {
  const kind = family === 'creature' ? 'mobile' : 'item';
  return useQuery({
    queryKey: ['live', 'choices', kind],
    queryFn: async ({ signal }) => {
      const { entries, partial } = await unwrap(api.GET('/api/facts', { params: { query: { kind } }, signal }));
      const choices = entries
        .filter(({ constructable }) => constructable)
        .map(({ class: name, art, hue }): Choice => (kind === 'mobile' ? { name, hue, body: art } : { name, hue, itemId: art }));
      return { choices, partial };
    },
  });
}

/** Picks a class by its picture. The name can be typed too, since the running shard may have classes that this folder lacks. */
export function TypePicker({ family }: { family: Family }) {
  const [filter, setFilter] = useState('');
  const chosen = useDraft((draft) => draft[family]);
  const choose = (name: string) => useDraft.setState({ [family]: name });
  return (
    <Section title={family}>
      <div className="live-picker stack">
        <FilterBox label={`Find a ${family}`} value={filter} onChange={setFilter} />
        <Loaded query={useChoices(family)}>
          {({ choices, partial }) => {
            const shown = filterClasses(choices, filter);
            if (shown.length === 0 && partial) return <Loading label="Going through the scripts…" />;
            if (shown.length === 0) return <Empty title="Nothing matches">Type its class below.</Empty>;
            return (
              <VirtualGrid label={`${family}s`} items={shown} cellWidth={96} cellHeight={92} resetKey={filter} isSelected={({ name }) => name === chosen} onOpen={({ name }) => choose(name)}>
                {(choice) => (
                  <>
                    <Picture look={choice} size={60} />
                    <span className="clip live-caption" title={choice.name}>
                      {shortName(choice.name)}
                    </span>
                  </>
                )}
              </VirtualGrid>
            );
          }}
        </Loaded>
        <input name="type" aria-label="Class" placeholder="Class" value={chosen} spellCheck={false} onChange={(event) => choose(event.target.value)} />
      </div>
    </Section>
  );
}
