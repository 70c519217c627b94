// What the client alone would know: windows, the pointer and the pick. None of it is a step.
import { create } from 'zustand';
import type { Entity, Point } from './types';

interface Screen {
  /** The serial of the object in the right pane. */
  picked?: number;
  panel: 'object' | 'player' | 'timers';
  hover?: Point & { ref: string; serial: number; name: string };
  menu?: Point & { entity: Entity };
  /** The item that is being moved. One that is dragged has the pointer's position, and a part of a stack its amount. */
  held?: { entity: Entity; at?: Point; amount?: number };
  /** Where the user has put each window, by its id. */
  places: Record<string, Point>;
  /** The ids of the windows that were touched, the top one last. */
  order: string[];
  /** The ids of the containers that are shown as lists. */
  listed: string[];
  showBackpack: boolean;
  showPaperdoll: boolean;
  isMuted: boolean;
  isReplaying: boolean;
  isAdding: boolean;
}

const mutedKey = 'asw.play.muted';

export const useScreen = create<Screen>(() => ({
  panel: 'object',
  places: {},
  order: [],
  listed: [],
  showBackpack: true,
  showPaperdoll: true,
  isMuted: localStorage.getItem(mutedKey) === 'true',
  isReplaying: false,
  isAdding: false,
}));

export const setScreen = useScreen.setState;

export function setMuted(isMuted: boolean): void {
  localStorage.setItem(mutedKey, String(isMuted));
  setScreen({ isMuted });
}

export const pick = (entity: Entity) => setScreen({ picked: entity.serial, panel: 'object' });

const maxOrdered = 50;

export function raise(id: string): void {
  const { order } = useScreen.getState();
  if (order.at(-1) !== id) setScreen({ order: [...order.filter((other) => other !== id), id].slice(-maxOrdered) });
}
