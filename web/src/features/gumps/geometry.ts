import type { Zoom } from './viewOptions';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** The smallest game window. */
export const screen: Size = { width: 800, height: 600 };
export const margin = 16;

export const isBeyondScreen = (box: Box) =>
  box.left < 0 || box.top < 0 || box.left + box.width > screen.width || box.top + box.height > screen.height;

/**
 * The rectangle that encloses the game window and a gump, and its scale within `room`.
 * `box` is where the gump is drawn: one that a script puts far away is moved to just outside the window.
 */
export function layOutStage(gump: Box, room: Size, zoom: Zoom) {
  const clamp = (start: number, size: number, end: number) => Math.max(-size - margin, Math.min(start, end + margin));
  const box = {
    ...gump,
    left: clamp(gump.left, gump.width, screen.width),
    top: clamp(gump.top, gump.height, screen.height),
  };
  const left = Math.min(0, box.left);
  const top = Math.min(0, box.top);
  const width = Math.max(screen.width, box.left + box.width) - left;
  const height = Math.max(screen.height, box.top + box.height) - top;
  const scale = zoom === 'fit' ? Math.max(0.05, Math.min(room.width / width, room.height / height, 2)) : zoom;
  return { box, left, top, width, height, scale };
}
