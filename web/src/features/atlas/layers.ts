// Leaflet layers in game coordinates: a latitude is y, a longitude is x, and at zoom 0 a tile is one pixel.
import L from 'leaflet';
import { serverRoot, type Schemas } from '@/kit';
import type { Facet, Tile } from './queries';

type Overview = Schemas['AtlasOverview'];

export const gameCoordinates: L.CRS = L.Util.extend({}, L.CRS.Simple, {
  transformation: new L.Transformation(1, 0, 1, 0),
});
export const zoomRange = { minZoom: -6, maxZoom: 4 };
const coarsestRadarLevel = 5;

export const colours = {
  spawn: '#e8c86b',
  match: '#ff6a4d',
  region: '#8fb8c9',
  landmark: '#9cc48a',
  altar: '#c3a3d4',
  outline: '#0e0d0b',
};

export const centreOf = ({ x, y }: Tile) => L.latLng(y + 0.5, x + 0.5);
export const tileAt = ({ lat, lng }: L.LatLng): Tile => ({ x: Math.floor(lng), y: Math.floor(lat) });
export const boundsOf = ({ x, y, width, height }: Schemas['AtlasArea']) =>
  L.latLngBounds([y, x], [y + height, x + width]);

/** Leaflet treats a string as HTML, and names come from the shard's files. */
function plainText(text: string): HTMLElement {
  const element = document.createElement('span');
  element.textContent = text;
  return element;
}

/** The client's ground in radar colours. */
export function radarLayer({
  name,
  radar,
  width,
  height,
}: Pick<Facet, 'name' | 'radar' | 'width' | 'height'>): L.Layer {
  const layer = L.tileLayer('', {
    ...zoomRange,
    minNativeZoom: -coarsestRadarLevel,
    maxNativeZoom: 0,
    bounds: boundsOf({ x: 0, y: 0, width, height }),
    className: 'atlas-radar',
  });
  layer.getTileUrl = ({ x, y, z }) => {
    const query = new URLSearchParams({ facet: name, level: `${-z}`, column: `${x}`, row: `${y}`, version: radar });
    return `${serverRoot}/api/atlas/radar.png?${query}`;
  };
  return layer;
}

/** Lines labelled with their coordinates, for a facet with no ground to show. */
export class PlainGrid extends L.GridLayer {
  constructor() {
    super({ ...zoomRange, tileSize: 128, className: 'atlas-grid' });
  }

  protected override createTile({ x, y, z }: L.Coords): HTMLElement {
    const span = 128 / 2 ** z;
    const cell = document.createElement('div');
    cell.dataset.corner = x < 0 || y < 0 ? '' : `${x * span}, ${y * span}`;
    return cell;
  }
}

type OnPick = (tile: Tile) => void;

function dot(tile: Tile, label: string, style: L.CircleMarkerOptions, onPick: OnPick): L.Layer {
  return L.circleMarker(centreOf(tile), {
    color: colours.outline,
    weight: 1,
    fillOpacity: 1,
    bubblingMouseEvents: false,
    ...style,
  })
    .bindTooltip(() => plainText(label), { direction: 'top' })
    .on('click', () => onPick({ x: tile.x, y: tile.y }));
}

function marks({ marks }: Overview, style: L.CircleMarkerOptions, onPick: OnPick): L.Layer[] {
  return marks.map((mark) =>
    dot(mark, (mark.creatures.join(', ') || 'An empty spawner') + (mark.more ? '…' : ''), style, onPick),
  );
}

function regions({ regions }: Overview, style: L.PolylineOptions): L.Layer[] {
  const shapes = regions.flatMap(({ name, areas }) => areas.map((area) => ({ name, area })));
  // The shape drawn last gets the pointer events, so the smallest goes last.
  shapes.sort((a, b) => b.area.width * b.area.height - a.area.width * a.area.height);
  return shapes.map(({ name, area }) =>
    L.rectangle(boundsOf(area), style).bindTooltip(() => plainText(name), { sticky: true }),
  );
}

export const layerNames = ['Regions', 'Spawn points', 'Landmarks', 'Altars'] as const;
export type LayerName = (typeof layerNames)[number];

/** The shapes of a facet, from the lowest to the highest. A highlight dims the other spawn points. */
export function overviewLayer(
  all: Overview,
  shown: readonly LayerName[],
  highlight: Highlight | undefined,
  onPick: OnPick,
): L.Layer {
  const when = (name: LayerName, build: () => L.Layer[]) => (shown.includes(name) ? build() : []);
  const landmarks = (overview: Overview, radius: number) =>
    overview.landmarks.map((landmark) =>
      dot(landmark, landmark.place, { radius, fillColor: colours.landmark }, onPick),
    );
  const place = highlight?.withPlace ? highlight.overview : undefined;
  const dimmed = { radius: 2, stroke: false, fillOpacity: 0.45 };
  return L.layerGroup([
    ...(place ? regions(place, { color: colours.match, weight: 2, fillOpacity: 0.08 }) : []),
    ...when('Regions', () => regions(all, { color: colours.region, weight: 1, opacity: 0.6, fillOpacity: 0.06 })),
    ...when('Spawn points', () =>
      marks(all, { radius: 3, fillColor: colours.spawn, ...(highlight && dimmed) }, onPick),
    ),
    ...when('Landmarks', () => landmarks(all, 3)),
    ...when('Altars', () =>
      all.altars.map((altar) => dot(altar, `${altar.name} (altar)`, { radius: 6, fillColor: colours.altar }, onPick)),
    ),
    ...(place ? landmarks(place, 7) : []),
    ...(highlight ? marks(highlight.overview, { radius: 5, fillColor: colours.match }, onPick) : []),
  ]);
}

/** The part of a facet to highlight: its spawn points and, for a place, its regions and landmarks. */
export interface Highlight {
  /** The map moves to the highlight when this changes. */
  key: string;
  overview: Overview;
  withPlace: boolean;
}

/** The bounds of a highlight, or undefined if it is empty. */
export function extentOf({ overview, withPlace }: Highlight): L.LatLngBounds | undefined {
  const areas = withPlace ? overview.regions.flatMap((region) => region.areas.map(boundsOf)) : [];
  const corners = [
    ...[...overview.marks, ...(withPlace ? overview.landmarks : [])].map(centreOf),
    ...areas.flatMap((area) => [area.getNorthWest(), area.getSouthEast()]),
  ];
  return corners.length > 0 ? L.latLngBounds(corners) : undefined;
}
