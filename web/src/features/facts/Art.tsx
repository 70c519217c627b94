import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, hex, unwrap, useStatus } from '@/kit';
import './facts.css';

interface Props {
  kind: 'static' | 'body';
  id: number;
  hue: number;
  /** The side of the square that it fits in. */
  size: number;
}

function useHasArt(kind: Props['kind'], id: number): boolean {
  const hasClient = Boolean(useStatus().data?.client);
  const { data } = useQuery({
    queryKey: ['has-art', kind, id],
    queryFn: ({ signal }) => unwrap(api.GET('/api/assets', { params: { query: { q: hex(id), kind: [kind], withArt: true } }, signal })),
    enabled: hasClient && id > 0,
  });
  return data?.entries.some((entry) => entry.id === id) ?? false;
}

/** An item's art or a creature's sprite, or nothing if the client has none. */
export function Art({ kind, id, hue, size }: Props) {
  const hasArt = useHasArt(kind, id);
  const [failed, setFailed] = useState('');
  const url = `/api/assets/${kind}/${id}/picture?hue=${hue & 0xffff}&fit=${2 * size}`;
  if (!hasArt || failed === url) return null;
  return (
    <span className="facts-art" style={{ width: size, height: size }}>
      <img src={url} alt="" decoding="async" draggable={false} onError={() => setFailed(url)} />
    </span>
  );
}
