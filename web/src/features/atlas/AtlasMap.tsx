import { useQuery } from '@tanstack/react-query';
import L from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent } from 'react';
import { ErrorState } from '@/kit';
import './atlas.css';
import { createMap } from './createMap';
import {
  boundsOf,
  centreOf,
  colours,
  extentOf,
  layerNames,
  overviewLayer,
  PlainGrid,
  radarLayer,
  tileAt,
  type Highlight,
  type LayerName,
} from './layers';
import { overviewQuery, type Facet, type Tile } from './queries';

interface Props {
  facet: Facet;
  /** The tile that is marked, and kept in view. */
  picked?: Tile;
  /** Called on a click, and on Enter for the tile in the middle. */
  onPick: (tile: Tile) => void;
  highlight?: Highlight;
}

const swatches: Record<LayerName, string> = {
  Regions: colours.region,
  'Spawn points': colours.spawn,
  Landmarks: colours.landmark,
  Altars: colours.altar,
};

/** A facet that pans and zooms. It fills its flex parent. */
export function AtlasMap(props: Props) {
  const [shown, setShown] = useState<readonly LayerName[]>(layerNames);
  const { facet } = props;
  const toggle = (name: LayerName) =>
    setShown(shown.includes(name) ? shown.filter((other) => other !== name) : [...shown, name]);
  return (
    <div className="atlas-map">
      <FacetMap key={facet.name} {...props} shown={shown} />
      <div className="pane-foot row">
        {layerNames.map((name) => (
          <label key={name} className="atlas-layer">
            <input
              type="checkbox"
              checked={shown.includes(name)}
              style={{ accentColor: swatches[name] }}
              onChange={() => toggle(name)}
            />
            {name}
          </label>
        ))}
        <span className="detail clip" title={facet.noRadar}>
          {facet.noRadar && `A plain grid: ${facet.noRadar}`}
        </span>
      </div>
    </div>
  );
}

function FacetMap({ facet, picked, onPick, highlight, shown }: Props & { shown: readonly LayerName[] }) {
  const { name, radar, width, height } = facet;
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<L.Map>();
  const [pointer, setPointer] = useState<Tile>();
  const overview = useQuery(overviewQuery({ facet: name }));
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    if (!container.current) return;
    const created = createMap(container.current);
    created.zoomControl.getContainer()?.setAttribute('data-repeats', ''); // people zoom with quick clicks
    created.on('click', (event) => pick(tileAt(event.latlng)));
    created.on('mousemove', (event) => setPointer(tileAt(event.latlng)));
    created.on('mouseout', () => setPointer(undefined));
    const observer = new ResizeObserver(() => created.invalidateSize());
    observer.observe(container.current);
    setMap(created);
    return () => {
      observer.disconnect();
      created.remove();
    };
  }, []);

  const frame = useEffectEvent((target: L.Map) => {
    const whole = boundsOf({ x: 0, y: 0, width: Math.max(width, 64), height: Math.max(height, 64) });
    const extent = highlight && extentOf(highlight);
    target.fitBounds(extent ?? whole, { padding: extent ? [32, 32] : [8, 8], maxZoom: 2, animate: false });
  });
  useEffect(() => {
    if (map) frame(map);
  }, [map, highlight?.key]);

  useEffect(
    () => show(map, radar ? radarLayer({ name, radar, width, height }) : new PlainGrid()),
    [map, name, radar, width, height],
  );

  useEffect(
    () =>
      overview.data &&
      show(
        map,
        overviewLayer(overview.data, shown, highlight, (tile) => pick(tile)),
      ),
    [map, overview.data, shown, highlight],
  );

  const { x, y } = picked ?? {};
  useEffect(() => {
    if (!map || x === undefined || y === undefined) return;
    const centre = centreOf({ x, y });
    if (!map.getBounds().contains(centre)) map.panTo(centre, { animate: false });
    const icon = L.divIcon({ className: 'atlas-picked', iconSize: [20, 20] });
    return show(map, L.marker(centre, { icon, interactive: false, keyboard: false }));
  }, [map, x, y]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && event.target === container.current && map) onPick(tileAt(map.getCenter()));
  };

  return (
    <div className="atlas-frame">
      <div
        ref={container}
        role="application"
        aria-label={`Map of ${name}. Arrow keys pan, plus and minus zoom, and Enter picks the middle.`}
        data-marks={overview.data?.marks.length}
        onKeyDown={onKeyDown}
      />
      {pointer && <span className="atlas-pointer mono">{`${pointer.x}, ${pointer.y}`}</span>}
      {overview.isError && <ErrorState error={overview.error} retry={overview.refetch} />}
    </div>
  );
}

/** Adds a layer, and returns the effect's clean-up. */
function show(map: L.Map | undefined, layer: L.Layer) {
  map?.addLayer(layer);
  return () => void layer.remove();
}

/** A menu of facets. */
export function FacetMenu({
  facets,
  value,
  onChange,
}: {
  facets: Facet[];
  value: string;
  onChange: (facet: string) => void;
}) {
  return (
    <select aria-label="Facet" value={value} onChange={(event) => onChange(event.target.value)}>
      {facets.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
