import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Empty, Loaded } from '@/kit';
import { AtlasMap, FacetMenu } from './AtlasMap';
import { facetsQuery, spotQuery, type Tile } from './queries';
import { chooseFacet } from './selection';

export interface Place extends Tile {
  facet: string;
}

/** The atlas's map as a form control, for other features. It fills its flex parent. Load it with `deferred`. */
export default function PlacePicker({ value, onChange }: { value?: Place; onChange: (place: Place) => void }) {
  const facets = useQuery(facetsQuery());
  // The menu looks at another facet without changing the value, until the value changes.
  const [looking, setLooking] = useState<{ facet: string; from?: string }>();
  const facet = chooseFacet(facets.data ?? [], looking && looking.from === value?.facet ? looking.facet : value?.facet);
  const picked = value && value.facet.toLowerCase() === facet?.name.toLowerCase() ? { facet: facet.name, x: value.x, y: value.y } : undefined;
  const spot = useQuery({ ...spotQuery(picked ?? { facet: '', x: 0, y: 0 }), enabled: picked !== undefined });
  return (
    <Loaded query={facets}>
      {(all) =>
        facet ? (
          <div className="stack atlas-map">
            <div className="row">
              <FacetMenu facets={all} value={facet.name} onChange={(name) => setLooking({ facet: name, from: value?.facet })} />
              <span className="soft">{picked ? `${picked.x}, ${picked.y} ${spot.data?.place ?? ''}` : 'Click the map to pick a place.'}</span>
            </div>
            <AtlasMap facet={facet} picked={picked} onPick={(tile) => onChange({ facet: facet.name, ...tile })} />
          </div>
        ) : (
          <Empty title="No map">The shard has no spawn or region files.</Empty>
        )
      }
    </Loaded>
  );
}
