import { count, FilterBox, shortName, Thumbnail, useParam, VirtualList } from '@/kit';
import { Creatures, openCreature } from './Creatures';
import { titleOf, useCreatureFilter } from './queries';

export default function CreatureList() {
  const selected = useParam('class');
  return (
    <>
      <div className="toolbar">
        <FilterBox
          label="Search creatures"
          placeholder="Name or class"
          value={useCreatureFilter()}
          onChange={(text) => useCreatureFilter.setState(text)}
        />
      </div>
      <Creatures>
        {(creatures, filter, isPartial) => (
          <>
            <VirtualList
              label="Creatures"
              items={creatures}
              resetKey={filter}
              rowHeight={46}
              isSelected={(entry) => entry.class === selected}
              onOpen={openCreature}
            >
              {(entry) => (
                <>
                  <Thumbnail kind="body" id={entry.art} hue={entry.hue} size={40} />
                  <span className="clip">{titleOf(entry)}</span>
                  {entry.name && <span className="clip detail">{shortName(entry.class)}</span>}
                </>
              )}
            </VirtualList>
            <div className="pane-foot">
              {count(creatures.length, 'creature')}
              {isPartial && ', so far'}
            </div>
          </>
        )}
      </Creatures>
    </>
  );
}
