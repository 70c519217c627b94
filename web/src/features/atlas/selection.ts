import { useQuery } from '@tanstack/react-query';
import { useParam } from '@/kit';
import { facetsQuery, spawnsQuery, type Facet, type Tile } from './queries';

/** The facet of this name, or else the one with the highest score. */
export function chooseFacet(
  facets: Facet[],
  name: string | undefined,
  score = (facet: Facet) => facet.points + facet.regionSpawns,
): Facet | undefined {
  return (
    facets.find((facet) => facet.name.toLowerCase() === name?.toLowerCase()) ??
    facets.toSorted((a, b) => score(b) - score(a))[0]
  );
}

/** What the address selects. Without a facet, it takes the one where the selection has the most points. */
export function useSelection() {
  const creature = useParam('creature') || undefined;
  const place = useParam('place') || undefined;
  const named = useParam('facet');
  const x = Number.parseInt(useParam('x'));
  const y = Number.parseInt(useParam('y'));
  const narrowed = creature !== undefined || place !== undefined;

  const facets = useQuery(facetsQuery());
  const spawns = useQuery({ ...spawnsQuery({ creature, place }), enabled: narrowed });
  const pointsOn = (facet: Facet) =>
    narrowed
      ? (spawns.data ?? []).reduce((sum, row) => sum + (row.facet === facet.name ? row.points : 0), 0)
      : facet.points + facet.regionSpawns;
  const waiting = narrowed && spawns.isPending && named === '';
  const tile: Tile | undefined = Number.isNaN(x + y) ? undefined : { x, y };
  return {
    creature,
    place,
    narrowed,
    tile,
    facets,
    spawns,
    facet: waiting ? undefined : chooseFacet(facets.data ?? [], named, pointsOn),
  };
}
