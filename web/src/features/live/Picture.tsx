import { Thumbnail } from '@/kit';

export interface Appearance {
  body?: number;
  itemId?: number;
  hue?: number;
}

/** A creature's or an item's art, from the workbench's own client. */
export function Picture({ appearance: { body, itemId, hue }, size }: { appearance: Appearance; size: number }) {
  return <Thumbnail kind={body ? 'body' : 'static'} id={body || itemId || -1} hue={hue} size={size} />;
}
