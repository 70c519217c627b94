import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { Empty, Loaded } from '@/kit';
import { AtlasMap, FacetMenu } from './AtlasMap';
import { coordinateError } from './coordinates';
import { facetsQuery, spotQuery, type Facet, type Tile } from './queries';
import { chooseFacet } from './selection';

export interface Place extends Tile {
  facet: string;
}

interface Props {
  /** What the picker starts with. */
  initial?: Place;
  /** Called with the place that is shown, or with nothing while that is incomplete or off the map. */
  onChange: (place?: Place) => void;
}

/** The atlas's map as a form control, for other features. It fills its flex parent. Load it with `lazyComponent`. */
export default function PlacePicker(props: Props) {
  return <Loaded query={useQuery(facetsQuery())}>{(facets) => <Picker facets={facets} {...props} />}</Loaded>;
}

function Picker({ facets, initial, onChange }: Props & { facets: Facet[] }) {
  const [entered, setEntered] = useState({
    facet: initial?.facet ?? '',
    x: String(initial?.x ?? ''),
    y: String(initial?.y ?? ''),
  });
  const [refusal, setRefusal] = useState<string>();
  const facet = chooseFacet(facets, entered.facet);
  // Coordinates belong to the facet that they were entered for.
  const shown = facet && facet.name !== entered.facet ? { facet: facet.name, x: '', y: '' } : entered;
  const enter = (change: Partial<typeof entered>) => {
    setEntered({ ...shown, ...change });
    setRefusal(undefined);
  };

  const [name, x, y] = [shown.facet.trim(), shown.x.trim(), shown.y.trim()];
  const errors = { x: coordinateError('x', x, facet), y: coordinateError('y', y, facet) };
  const place = name && x && y && !errors.x && !errors.y ? { facet: name, x: Number(x), y: Number(y) } : undefined;
  const report = useEffectEvent(() => onChange(place));
  useEffect(() => report(), [place?.facet, place?.x, place?.y]);
  const spot = useQuery({
    ...spotQuery(place ?? { facet: '', x: 0, y: 0 }),
    enabled: place !== undefined && facet !== undefined,
  });

  const pick = (tile: Tile, { width, height }: Facet) => {
    const isOnMap = tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    if (isOnMap) enter({ x: String(tile.x), y: String(tile.y) });
    else setRefusal(`${tile.x}, ${tile.y} is off the map, and was not taken.`);
  };
  const problem = refusal ?? errors.x ?? errors.y;
  return (
    <div className="stack atlas-map">
      <div className="row">
        {facet ? (
          <FacetMenu facets={facets} value={facet.name} onChange={(chosen) => enter({ facet: chosen, x: '', y: '' })} />
        ) : (
          <input
            aria-label="Facet"
            placeholder="Facet"
            size={10}
            value={shown.facet}
            onChange={(event) => enter({ facet: event.target.value })}
          />
        )}
        {(['x', 'y'] as const).map((axis) => (
          <label key={axis} className="row">
            {axis.toUpperCase()}
            <input
              name={axis}
              size={4}
              inputMode="numeric"
              autoComplete="off"
              value={shown[axis]}
              aria-invalid={errors[axis] !== undefined}
              onChange={(event) => enter({ [axis]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <div className={problem ? 'clip' : 'soft clip'} role={problem ? 'alert' : undefined}>
        {problem ??
          (place ? `${place.x}, ${place.y} ${spot.data?.place ?? ''}` : 'Click the map, or type the coordinates.')}
      </div>
      {facet ? (
        <AtlasMap facet={facet} picked={place} onPick={(tile) => pick(tile, facet)} />
      ) : (
        <Empty title="No map">The shard has no spawn or region files.</Empty>
      )}
    </div>
  );
}
