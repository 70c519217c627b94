import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { count, Empty, Icon, Loaded, Loading, serverRoot, setParams, ViewHeader } from '@/kit';
import { AtlasMap, FacetMenu } from './AtlasMap';
import { overviewQuery, type Facet, type Filter } from './queries';
import { useSelection } from './selection';
import { StatusNotice } from './Status';

export default function AtlasView() {
  const { creature, place, narrowed, tile, facet, facets } = useSelection();
  const filter = { creature, place, facet: facet?.name };
  const { data: overview } = useQuery({ ...overviewQuery(filter), enabled: narrowed && facet !== undefined });
  const highlight = useMemo(
    () =>
      narrowed && overview ? { key: `${creature} ${place}`, overview, withPlace: place !== undefined } : undefined,
    [narrowed, overview, creature, place],
  );
  const title = [creature, place].filter(Boolean).join(' in ') || (facet?.name ?? 'Atlas');
  const subtitle = narrowed
    ? highlight && `${count(highlight.overview.marks.length, 'spot')} on ${facet?.name}`
    : facet && summary(facet);

  return (
    <>
      <ViewHeader title={title} subtitle={subtitle}>
        {facet && (
          <>
            <FacetMenu
              facets={facets.data ?? []}
              value={facet.name}
              onChange={(name) => setParams({ facet: name, x: null, y: null }, { replace: false })}
            />
            <Export label="CSV" name={title} filter={filter} />
            <Export label="GeoJSON" name={title} filter={filter} />
          </>
        )}
      </ViewHeader>
      <StatusNotice />
      <Loaded query={facets} label="Reading the spawn files…">
        {(all) => {
          if (facet) {
            return (
              <AtlasMap
                facet={facet}
                highlight={highlight}
                picked={tile}
                onPick={(picked) => setParams({ facet: facet.name, ...picked })}
              />
            );
          }
          if (all.length > 0) return <Loading />;
          return (
            <Empty title="No atlas">
              It is made from XmlSpawner files in Spawns, Premium spawner .map files in Spawns or Data, and Regions.xml
              and Locations in Data.
            </Empty>
          );
        }}
      </Loaded>
    </>
  );
}

function summary({ points, regionSpawns, regions, landmarks, altars }: Facet): string {
  const spawns = count(points, 'spawn point') + (regionSpawns > 0 ? `, ${count(regionSpawns, 'region spawn')}` : '');
  return `${spawns}, ${count(regions, 'region')}, ${count(landmarks, 'landmark')}, ${count(altars, 'altar')}`;
}

function Export({ label, name, filter }: { label: string; name: string; filter: Filter }) {
  const extension = label.toLowerCase();
  const query = new URLSearchParams(
    Object.entries(filter).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  return (
    <a
      className="button"
      href={`${serverRoot}/api/atlas/export.${extension}?${query}`}
      download={`${name}.${extension}`}
      title={`Export what is shown as ${label}`}
    >
      <Icon name="download" />
      {label}
    </a>
  );
}
