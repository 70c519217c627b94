// What Design mode shows besides the gump. The selection is the gump view's pick.
import { create } from 'zustand';
import { useParam, type Schemas } from '@/kit';
import { usePick } from '../pick';
import type { Preview } from '../preview';
import type { Request } from '../request';
import type { Placed, Point } from './arrange';

export type Change = Schemas['DesignChange'];
export type Offer = Schemas['DesignOffer'];
export type Scope = Offer['scope'];
export type Amendment = Schemas['GumpAmendment'];

/** The gump that is being designed, as it is on the screen. */
export interface Scene {
  request: Request;
  page: number;
  preview: Preview;
  picture?: Schemas['GumpPicture'];
}

/** A change as it is shown until the server has confirmed it. */
export interface Draft {
  moves?: ReadonlyMap<number, Point>;
  amendments?: Amendment[];
}

/** A change that has been sent. `basis` is set when its result is known, which takes a moment to reach the screen. */
export interface Sent extends Draft {
  basis?: string;
}

/** A change that waits for the user to say how far it may reach. */
export interface Question {
  change: Change;
  offers: Offer[];
  answer: (scope?: Scope) => void;
}

interface DesignState {
  grid: number;
  snapsToNeighbours: boolean;
  draft?: Draft;
  sent: Sent[];
  question?: Question;
  /** The offer that the pointer is on, whose elements are marked. */
  pointedAt?: Offer;
  refusal?: string;
  /** What moving the selection would do in each scope, once that is known. */
  reach?: { kind: string; offers: Offer[]; refused?: string };
  /** What the user has chosen in this gump, by the kind of change. */
  scopes: Record<string, Scope>;
  /** The field whose gallery is open. */
  gallery?: string;
  /** The element whose text is being typed in place. */
  typingIn?: number;
}

export const useDesign = create<DesignState>(() => ({ grid: 0, snapsToNeighbours: true, sent: [], scopes: {} }));

export const useIsDesigning = () => useParam('design') !== '';

const nothing: number[] = [];

export const useSelection = (preview: Preview) => usePick(preview)?.elements ?? nothing;

/** The elements of the page that is shown, in drawing order. */
export function placesOf({ picture }: Scene): Placed[] {
  if (!picture) return [];
  const { left, top, regions } = picture;
  return regions.map(({ call, x, y, w, h }) => ({ element: call, x: x + left, y: y + top, w, h }));
}

/** Changes of one kind to the same elements share the user's choice of scope. */
export function kindOf({ op, puts }: Change): string {
  const fields = new Set(puts?.map(({ field }) => (field === 'x' || field === 'y' ? 'place' : field)));
  const elements = new Set(puts?.map(({ element }) => element));
  return [op, ...[...fields].sort(), ...[...elements].sort()].join();
}
