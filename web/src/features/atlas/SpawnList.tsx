import type { ComponentProps } from 'react';
import { count, navigate, VirtualList, type Schemas } from '@/kit';
import './atlas.css';
import { atlasLink } from './queries';

const rowHeight = 28;

/** A virtual list inside a section: as tall as its rows, up to a few. */
export function ShortList<T>({ maxRows = 9, ...props }: ComponentProps<typeof VirtualList<T>> & { maxRows?: number }) {
  return (
    <div className="atlas-short-list" style={{ height: rowHeight * Math.min(props.items.length, maxRows) }}>
      <VirtualList {...props} rowHeight={rowHeight} />
    </div>
  );
}

/** The places of one creature, or the creatures of one place. */
export function SpawnList({ rows, by }: { rows: Schemas['AtlasSpawnRow'][]; by: 'creature' | 'place' }) {
  if (rows.length === 0) return <p className="soft">No spawn point matches.</p>;
  return (
    <ShortList
      label={by === 'place' ? 'Places' : 'Creatures'}
      items={rows}
      onOpen={({ creature, facet, place }) =>
        navigate(atlasLink({ creature, facet, place: by === 'place' ? place : undefined }))
      }
    >
      {(row) => (
        <>
          <span className="clip" title={row[by]}>
            {row[by]}
          </span>
          <span className="detail" title={`Up to ${row.maxCount} at once, from ${count(row.points, 'spawn point')}`}>
            {by === 'place' && `${row.facet} · `}up to {row.maxCount}
          </span>
        </>
      )}
    </ShortList>
  );
}
