import { useState } from 'react';
import type { Entry } from './kinds';
import { useClient, usePictureUrl } from './state';

/** An asset's picture within a square, or a mark where it has none or a damaged one. */
export function Thumbnail({ entry, size }: { entry: Pick<Entry, 'kind' | 'id' | 'hasArt'>; size: number }) {
  const ready = !useClient().isPending;
  // Twice the size leaves the browser enough pixels to shrink smoothly.
  const url = usePictureUrl()(entry.kind, entry.id, { fit: 2 * size });
  const [failed, setFailed] = useState('');
  const missing = !entry.hasArt || failed === url;
  return (
    <span className={`thumbnail ${missing ? 'missing' : entry.kind}`} style={{ width: size, height: size }} title={missing ? 'No picture' : undefined}>
      {ready && !missing && <img key={url} src={url} alt="" decoding="async" draggable={false} onError={() => setFailed(url)} />}
    </span>
  );
}
