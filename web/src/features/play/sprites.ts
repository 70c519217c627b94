import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api, unwrap, useClient, useStatus, type Schemas } from '@/kit';
import { onceAnswered } from './playthrough';
import type { Entity, Sprite } from './types';

export type Look = Schemas['SpriteRequest'];

/** The least amount from which an item's art stays the same. A corpse's amount is its body. */
const heap = 6;
const corpseArt = 0x2006;

export function lookOf({ isMobile, art, hue, amount, facing = 0, isFemale, worn = [] }: Entity): Look {
  if (!isMobile) return { kind: 'item', art, hue, amount: art === corpseArt ? amount : Math.min(amount, heap) };
  const outfit = worn.map(({ layer = 0, art, hue }) => ({ layer, art, hue }));
  return { kind: 'mobile', art, hue, facing: facing & 7, isFemale, worn: outfit };
}

/** How many an item is, if it is a stack. */
export const stackSize = ({ isMobile, art, amount }: Entity) =>
  !isMobile && art !== corpseArt && amount > 1 ? amount : undefined;

/** A picture from the client: null if it has none, and undefined until that is known. */
export function useSprite(look: Look): Sprite | null | undefined {
  const isWithoutClient = useStatus().data?.client === '';
  const client = useClient();
  const { data, isError } = useQuery({
    queryKey: ['sprite', look, client.data?.version],
    queryFn: ({ signal }) => unwrap(api.POST('/api/play/sprite', { body: look, signal })),
    enabled: client.isSuccess,
    placeholderData: keepPreviousData,
    staleTime: onceAnswered,
  });
  if (isWithoutClient || client.isError || isError) return null;
  return data && (data.png ? data : null);
}

export const urlOf = ({ png }: { png?: string }) => `data:image/png;base64,${png}`;
