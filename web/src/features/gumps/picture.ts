import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { gumpPictureQuery, type Controls, type Schemas } from '@/kit';
import type { Preview } from './preview';

/**
 * The picture of one page, paired with the preview that it was drawn from, so that its regions match the draw calls.
 */
export function usePicture(preview: Preview, page: number, controls: Controls) {
  const { commands, strings } = preview;
  const query = useQuery(gumpPictureQuery({ commands, strings, page, ...controls }));
  const [kept, keep] = useState<{ preview: Preview; picture: Schemas['GumpPicture'] }>();
  if (query.data && (kept?.picture !== query.data || kept.preview !== preview)) keep({ preview, picture: query.data });
  return { query, drawn: kept };
}
