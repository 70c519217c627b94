import { useQuery } from '@tanstack/react-query';
import { count, fileName, Link, Loaded, Section, setParams } from '@/kit';
import { CreatureCard } from './CreatureCard';
import { atlasLink, placesQuery, recordsQuery, type Filter, type Tile } from './queries';
import { useSelection } from './selection';
import { ShortList, SpawnList } from './SpawnList';
import { SpotSections } from './Spot';
import { StatusSections } from './Status';

export default function AtlasInspect() {
  const { creature, place, narrowed, tile, facet, spawns } = useSelection();
  return (
    <>
      {/* Above the picked tile, so that picking a point does not move the list. */}
      {narrowed && facet && <Points filter={{ creature, place, facet: facet.name }} tile={tile} />}
      {tile && facet && <SpotSections facet={facet.name} tile={tile} />}
      {creature && <CreatureCard creature={creature} />}
      {narrowed && facet && (
        <Section title={place ? 'What lives here' : 'Where it spawns'}>
          {place && <RegionAround place={place} facet={facet.name} />}
          <Loaded query={spawns}>
            {(rows) =>
              place ? (
                <SpawnList by="creature" rows={rows.filter((row) => row.facet === facet.name)} />
              ) : (
                <SpawnList by="place" rows={rows} />
              )
            }
          </Loaded>
        </Section>
      )}
      {!narrowed && <StatusSections />}
    </>
  );
}

/** Says that a landmark's creatures are those of the region around it. */
function RegionAround({ place, facet }: { place: string; facet: string }) {
  const { data: places } = useQuery(placesQuery({ place, facet }));
  const landmark = places?.find(({ name }) => name.toLowerCase() === place.toLowerCase());
  if (!landmark?.region) return null;
  return (
    <p className="soft">
      {landmark.name} lies in <Link to={atlasLink({ place: landmark.region, facet })}>{landmark.region}</Link>, all of
      which is shown.
    </p>
  );
}

function Points({ filter, tile }: { filter: Filter; tile?: Tile }) {
  const records = useQuery({
    ...recordsQuery(filter),
    select: ({ points, regionSpawns }) => [...points, ...regionSpawns],
  });
  return (
    <Loaded query={records}>
      {(points) =>
        points.length > 0 && (
          <Section title={`${count(points.length, 'point')} on ${filter.facet}`}>
            <ShortList
              label="Spawn points"
              items={points}
              maxRows={5}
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
