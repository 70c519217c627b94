import { useMemo } from 'react';
import { create } from 'zustand';
import type { Controls } from '@/kit';
import type { Preview } from './preview';

const initialControls: Controls = {};
const useStored = create(() => ({ layout: '', controls: initialControls }));

/** The state of a gump's controls. It is reset when the layout changes. */
export function useControls(preview: Preview) {
  const layout = useMemo(() => JSON.stringify([preview.commands, preview.strings]), [preview]);
  const of = (stored: { layout: string; controls: Controls }) =>
    stored.layout === layout ? stored.controls : initialControls;
  const change = (changes: Controls) =>
    useStored.setState((stored) => ({ layout, controls: { ...of(stored), ...changes } }));
  return [useStored(of), change] as const;
}

export const resetControls = () => useStored.setState({ controls: initialControls });
