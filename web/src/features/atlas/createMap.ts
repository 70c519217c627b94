// Leaflet 1.9 leaves frames and timers pending when a map is removed, and they throw when they run. These subclasses
// prevent that.
import L from 'leaflet';
import { gameCoordinates, zoomRange } from './layers';

declare module 'leaflet' {
  interface Canvas {
    _redrawRequest?: number | null;
    _redraw(): void;
  }
}

/** Cancels the pending frame on a redraw. Leaflet forgets its id then, so removal could not cancel it. */
class OneFrameCanvas extends L.Canvas {
  override _redraw(): void {
    if (this._redrawRequest) L.Util.cancelAnimFrame(this._redrawRequest);
    super._redraw();
  }
}

/** Ignores the wheel's timer and a fling's next frame once the map is removed. */
class RemovableMap extends L.Map {
  private isRemoved = false;

  override remove(): this {
    this.isRemoved = true;
    return super.remove();
  }

  override setZoomAround(...zoom: Parameters<L.Map['setZoomAround']>): this {
    return this.isRemoved ? this : super.setZoomAround(...zoom);
  }

  override panBy(...pan: Parameters<L.Map['panBy']>): this {
    return this.isRemoved ? this : super.panBy(...pan);
  }
}

/** An empty map in game coordinates, which may be removed at any moment. */
export function createMap(container: HTMLElement): L.Map {
  return new RemovableMap(container, {
    ...zoomRange,
    crs: gameCoordinates,
    zoomSnap: 0.25,
    attributionControl: false,
    zoomAnimation: false, // its timer would outlive the map too
    renderer: new OneFrameCanvas({ tolerance: 3 }),
  }).setView([0, 0], 0);
}
