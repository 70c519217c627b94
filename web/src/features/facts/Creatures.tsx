import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Empty, href, Loaded, Loading, navigate } from '@/kit';
import { catalogQuery, creaturesPath, pickCreatures, useCreatureFilter, type Entry } from './queries';

export const openCreature = (entry: Entry) => navigate(href(creaturesPath, { class: entry.class }));

/** Gives its child the creatures that pass the filter, when there are any. */
export function Creatures({
  children,
}: {
  children: (creatures: Entry[], filter: string, isPartial: boolean) => ReactNode;
}) {
  const filter = useCreatureFilter();
  return (
    <Loaded query={useQuery(catalogQuery('mobile'))}>
      {({ entries, partial }) => {
        const shown = pickCreatures(entries, filter);
        if (shown.length > 0) return children(shown, filter, partial);
        return partial ? (
          <Loading label="Running the constructors…" />
        ) : (
          <Empty title="No creatures">None in this shard matches.</Empty>
        );
      }}
    </Loaded>
  );
}
