// Leaflet 1.9 leaves frames and timers pending when a map is removed, and they throw when they run. These subclasses disarm them.
import L from 'leaflet';
import { gameCoordinates, zoomRange } from './layers';

declare module 'leaflet' {
  interface Canvas {
    _redrawRequest?: number | null;
    _redraw(): void;
  }
}

/** A move redraws at once and forgets the frame that was asked for, which removal then cannot cancel. */
class OneFrameCanvas extends L.Canvas {
  override _redraw(): void {
    if (this._redrawRequest) L.Util.cancelAnimFrame(this._redrawRequest);
    super._redraw();
  }
}

/** The wheel zooms from a timer, and a fling pans from the next frame. */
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
