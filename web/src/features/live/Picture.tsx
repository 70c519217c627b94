import { useState } from 'react';
import { useStatus } from '@/kit';
import { pictureUrl } from '../assets/kinds';

export interface Look {
  body?: number;
  itemId?: number;
  hue?: number;
}

const hueMask = 0xffff;

/** A creature's or an item's art from the workbench's own client, in a square that stays empty when there is none. */
export function Picture({ look: { body, itemId, hue = 0 }, size = 44 }: { look: Look; size?: number }) {
  const hasClient = Boolean(useStatus().data?.client);
  const options = { fit: 2 * size, hue: hue > 0 ? hue & hueMask : undefined };
  const url = body ? pictureUrl('body', body, options) : itemId ? pictureUrl('static', itemId, options) : '';
  const [failed, setFailed] = useState('');
  return (
    <span className="live-picture" style={{ width: size, height: size }}>
      {hasClient && url !== failed && url !== '' && <img key={url} src={url} alt="" draggable={false} onError={() => setFailed(url)} />}
    </span>
  );
}
