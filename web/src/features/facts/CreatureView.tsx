import { Link, links, Sections, shortName, Thumbnail, useParam, ViewHeader, VirtualGrid } from '@/kit';
import { Creatures, openCreature } from './Creatures';
import { titleOf } from './queries';
import './facts.css';

function Gallery() {
  return (
    <>
      <ViewHeader title="Creatures" subtitle="Each mobile class, as its constructor makes it" />
      <Creatures>
        {(creatures, filter) => (
          <VirtualGrid
            label="Creature gallery"
            items={creatures}
            resetKey={filter}
            cellWidth={132}
            cellHeight={132}
            onOpen={openCreature}
          >
            {(entry) => (
              <span className="facts-cell" title={entry.class}>
                <Thumbnail kind="body" id={entry.art} hue={entry.hue} size={96} />
                <span className="clip">{titleOf(entry)}</span>
              </span>
            )}
          </VirtualGrid>
        )}
      </Creatures>
    </>
  );
}

export default function CreatureView() {
  const name = useParam('class');
  if (!name) return <Gallery />;
  return (
    <>
      <ViewHeader title={shortName(name)} subtitle={<Link to={links.class(name)}>{name}</Link>} />
      <div className="scroll pad">
        <Sections slot="class" props={{ name, isGump: false, isItem: false, isMobile: true }} />
      </div>
    </>
  );
}
