import { useQuery } from '@tanstack/react-query';
import { count, fileName, Loaded, Section, setParams } from '@/kit';
import { CreatureCard } from './CreatureCard';
import { recordsQuery, type Filter, type Tile } from './queries';
import { useSelection } from './selection';
import { ShortList, SpawnList } from './SpawnList';
import { SpotSections } from './Spot';
import { StatusSections } from './Status';

export default function AtlasInspect() {
  const { creature, place, narrowed, tile, facet, spawns } = useSelection();
  return (
    <>
      {tile && facet && <SpotSections facet={facet.name} tile={tile} />}
      {creature && <CreatureCard creature={creature} />}
      {narrowed && facet && (
        <>
          <Section title={place ? 'What lives here' : 'Where it spawns'}>
            <Loaded query={spawns}>
              {(rows) => (place ? <SpawnList by="creature" rows={rows.filter((row) => row.facet === facet.name)} /> : <SpawnList by="place" rows={rows} />)}
            </Loaded>
          </Section>
          <Points filter={{ creature, place, facet: facet.name }} tile={tile} />
        </>
      )}
      {!narrowed && <StatusSections />}
    </>
  );
}

function Points({ filter, tile }: { filter: Filter; tile?: Tile }) {
  const records = useQuery(recordsQuery(filter));
  return (
    <Loaded query={records}>
      {({ points }) =>
        points.length > 0 && (
          <Section title={`${count(points.length, 'point')} on ${filter.facet}`}>
            <ShortList
              label="Spawn points"
              items={points}
              resetKey={JSON.stringify(filter)}
              isSelected={({ x, y }) => x === tile?.x && y === tile.y}
              onOpen={({ facet, x, y }) => setParams({ facet, x, y })}
            >
              {(point) => (
                <>
                  <span className="mono">{`${point.x}, ${point.y}`}</span>
                  <span className="detail clip">{`${fileName(point.file)}:${point.line}`}</span>
                </>
              )}
            </ShortList>
          </Section>
        )
      }
    </Loaded>
  );
}
