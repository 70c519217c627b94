// The game's view of the ground: north is up and to the right, and a tile is a diamond.
import type { Entity, Point, Size } from './types';

export const tileSize = 44;
const half = tileSize / 2;
const pixelsPerZ = 4;

/** The pixel of the screen on which the player stands. The right side is left to the windows. */
export const originIn = ({ width, height }: Size): Point => ({
  x: Math.round(Math.max(width / 2 - 150, width / 3)),
  y: Math.round(height / 2),
});

/** The tile under a pixel, both counted from the player. */
export function tileAt({ x, y }: Point): Point {
  // Adding 0 turns -0 into 0.
  return { x: Math.round((y + x) / tileSize) + 0, y: Math.round((y - x) / tileSize) + 0 };
}

export const directions = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

/** The direction from the player to a pixel. */
export function directionTo({ x, y }: Point): string {
  const eighths = Math.round(Math.atan2(x, -y) / (Math.PI / 4));
  return directions[(eighths + 7) % 8] ?? '';
}

/** The keys that walk, as in the game. */
export const walkKeys: Record<string, string> = {
  PageUp: 'north',
  ArrowRight: 'northeast',
  PageDown: 'east',
  ArrowDown: 'southeast',
  End: 'south',
  ArrowLeft: 'southwest',
  Home: 'west',
  ArrowUp: 'northwest',
};

/** How far apart things are drawn that share a tile, or else only the top one could be clicked. */
const spread = { x: 46, y: 34, perRow: 3 };

/** Where the player and what is nearby stand, in pixels from the player, from back to front. */
export function standings(player: Entity, nearby: readonly Entity[]): (Point & { entity: Entity })[] {
  const counts = new Map<string, number>();
  return [player, ...nearby.toSorted((a, b) => a.serial - b.serial)]
    .map((entity) => {
      const [east, south] = [entity.x - player.x, entity.y - player.y];
      const earlier = counts.get(`${east},${south}`) ?? 0;
      counts.set(`${east},${south}`, earlier + 1);
      const side = entity.x === player.x && entity.y === player.y ? -1 : 1;
      return {
        entity,
        x: (east - south) * half + side * (earlier % spread.perRow) * spread.x,
        y: (east + south) * half + Math.floor(earlier / spread.perRow) * spread.y - (entity.z - player.z) * pixelsPerZ,
      };
    })
    .sort((a, b) => a.y - b.y);
}

/** Tiles within the player's reach that hide neither the player nor each other, the best first. */
const spots = ['2,0', '0,2', '2,2', '1,-2', '-2,1', '1,0', '0,1', '2,-2', '-2,2'];

/** A tile with nothing on it, counted from the player's, if there is one in reach. */
export function freeTile({ player, nearby }: { player: Entity; nearby: readonly Entity[] }): string | undefined {
  return spots.find((spot) => !nearby.some(({ x, y }) => `${x - player.x},${y - player.y}` === spot));
}
