import { Thumbnail } from '@/kit';

export interface Look {
  body?: number;
  itemId?: number;
  hue?: number;
}

/** A creature's or an item's art, from the workbench's own client. */
export function Picture({ look: { body, itemId, hue }, size }: { look: Look; size: number }) {
  return <Thumbnail kind={body ? 'body' : 'static'} id={body || itemId || -1} hue={hue} size={size} />;
}
