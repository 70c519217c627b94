import { useState } from 'react';
import { Empty, FilterBox, filterClasses, Loaded, Section, shortName, useClasses, VirtualGrid } from '@/kit';
import { useDraft } from './draft';
import { Picture, type Look } from './Picture';

type Family = 'creature' | 'decoration';

interface Choice extends Look {
  name: string;
}

/** The classes of the workbench's shard that can be placed. */
function useChoices(family: Family) {
  return useClasses({ kind: family === 'creature' ? 'mobile' : 'item' });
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
          {(all) => {
            const shown = filterClasses<Choice>(all, filter);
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
