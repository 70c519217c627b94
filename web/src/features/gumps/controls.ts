import { useMemo } from 'react';
import { create } from 'zustand';
import type { Controls } from '@/kit';
import type { Preview } from './preview';

const initialControls: Controls = {};
const maxKept = 50;
const useStored = create<ReadonlyMap<string, Controls>>(() => new Map());

/** The state of a gump's controls. Each layout has its own at each reply, so going back keeps what was typed. */
export function useControls(preview: Preview) {
  const key = useMemo(() => JSON.stringify([preview.replied, preview.commands, preview.strings]), [preview]);
  const change = (changes: Controls) =>
    useStored.setState((all) => new Map([...all].slice(-maxKept)).set(key, { ...all.get(key), ...changes }), true);
  return [useStored((all) => all.get(key) ?? initialControls), change] as const;
}

export const resetControls = () => useStored.setState(new Map(), true);
