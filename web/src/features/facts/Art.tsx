import { useState } from 'react';
import { useStatus } from '@/kit';
import './facts.css';

interface Props {
  kind: 'static' | 'body';
  id: number;
  hue: number;
  /** The side of the square that it fits in. */
  size: number;
}

/** An item's art or a creature's sprite. The square stays empty if the client has none, and is left out with no client. */
export function Art({ kind, id, hue, size }: Props) {
  const hasClient = Boolean(useStatus().data?.client);
  const [failed, setFailed] = useState('');
  const url = `/api/assets/${kind}/${id}/picture?hue=${hue & 0xffff}&fit=${2 * size}`;
  if (!hasClient) return null;
  return (
    <span className="facts-art" style={{ width: size, height: size }}>
      {id > 0 && failed !== url && <img src={url} alt="" decoding="async" draggable={false} onError={() => setFailed(url)} />}
    </span>
  );
}
