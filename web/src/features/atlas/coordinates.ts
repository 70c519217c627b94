import type { Facet } from './queries';

const maxMapSize = 65536;

/**
 * The error in a typed coordinate, if any. Without the client's map, the facet's size is unknown and is left to the
 * shard to check.
 */
export function coordinateError(axis: 'x' | 'y', text: string, facet?: Facet): string | undefined {
  const size = facet?.radar ? facet[axis === 'x' ? 'width' : 'height'] : maxMapSize;
  if (text === '' || (/^\d+$/.test(text) && Number(text) < size)) return undefined;
  return `${axis.toUpperCase()} must be a whole number from 0 to ${size - 1}.`;
}
