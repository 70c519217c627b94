import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from './api';
import { useClient, usePictureUrl, type PictureKind } from './client';
import { hex } from './format';
import { useStatus } from './status';

interface Props {
  kind: PictureKind;
  id: number;
  /** The side of the square that it fits in. */
  size: number;
  hue?: number;
  /** Whether the client has its art, if the caller knows. */
  hasArt?: boolean;
}

const hueBits = 0xffff;

/** Whether the picture exists, or undefined until that is known. Fetching a missing one would log a console error. */
function useHasPicture({ kind, id, hasArt }: Props): boolean | undefined {
  const isWithoutClient = useStatus().data?.client === '';
  const client = useClient();
  // A multi is drawn from the art of statics.
  const isMulti = kind === 'multi';
  const mustAsk = hasArt === undefined || (hasArt && isMulti);
  const query = isMulti
    ? { kind: ['static' as const], withArt: true, limit: 1 }
    : { kind: [kind], withArt: true, q: hex(id) };
  const { data, isError } = useQuery({
    queryKey: ['with art', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/assets', { params: { query }, signal })),
    enabled: mustAsk && id >= 0 && !isWithoutClient && client.isSuccess,
  });
  if (id < 0 || isWithoutClient || client.isError || isError) return false;
  if (client.isPending) return undefined;
  return mustAsk ? data?.entries.some((entry) => isMulti || entry.id === id) : hasArt;
}

/** An asset's picture fitted into a square, or a placeholder if it is missing or damaged. */
export function Thumbnail(props: Props) {
  const { kind, id, size, hue = 0 } = props;
  const hasPicture = useHasPicture(props);
  // Twice the size leaves the browser enough pixels to shrink smoothly.
  const url = usePictureUrl()(kind, id, { fit: 2 * size, hue: hue > 0 ? hue & hueBits : undefined });
  const [failed, setFailed] = useState('');
  const missing = hasPicture === false || failed === url;
  return (
    <span
      className={`thumbnail ${missing ? 'missing' : kind}`}
      style={{ width: size, height: size }}
      title={missing ? 'No picture' : undefined}
    >
      {hasPicture && !missing && (
        <img key={url} src={url} alt="" decoding="async" draggable={false} onError={() => setFailed(url)} />
      )}
    </span>
  );
}
