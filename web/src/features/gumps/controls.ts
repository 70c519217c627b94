// What the player has done to the open gump, and how it is shown. Elements are named by their draw call's index.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Schemas } from '@/kit';
import type { Preview } from './preview';
import type { Reply } from './request';

export type DrawCall = Schemas['GumpDrawCall'];

export interface Controls {
  checked?: Record<number, boolean>;
  texts?: Record<number, string>;
  scroll?: Record<number, number>;
  pressed?: number;
  focus?: number;
}

const untouched: Controls = {};
const useStored = create(() => ({ layout: '', controls: untouched }));

/** The state of a gump's controls, which starts over when the layout changes. */
export function useControls(preview: Preview) {
  const layout = useMemo(() => JSON.stringify([preview.commands, preview.strings]), [preview]);
  const of = (stored: { layout: string; controls: Controls }) => (stored.layout === layout ? stored.controls : untouched);
  const change = (changes: Controls) => useStored.setState((stored) => ({ layout, controls: { ...of(stored), ...changes } }));
  return [useStored(of), change] as const;
}

export const resetControls = () => useStored.setState({ controls: untouched });

export const isChecked = (calls: DrawCall[], index: number, controls: Controls) =>
  controls.checked?.[index] ?? calls[index]?.checked ?? false;

export const textOf = (calls: DrawCall[], index: number, controls: Controls) => controls.texts?.[index] ?? calls[index]?.text ?? '';

/** The switches after a click on one: a checkbox flips, and a radio clears the rest of its group. */
export function toggled(calls: DrawCall[], index: number, controls: Controls): Controls {
  const checked = { ...controls.checked, [index]: !isChecked(calls, index, controls) };
  const clicked = calls[index];
  if (clicked?.type === 'radio') {
    calls.forEach((call, other) => {
      if (call.type === 'radio' && call.group === clicked.group) checked[other] = other === index;
    });
  }
  return { checked };
}

/** What the client sends for a button: the switches that are on and the text of every entry, from all pages. */
export function replyOf(button: number, calls: DrawCall[], controls: Controls): Reply {
  const switches: number[] = [];
  const texts: Reply['texts'] = [];
  calls.forEach((call, index) => {
    if (call.type === 'text_entry') texts.push({ id: call.entryId ?? 0, text: textOf(calls, index, controls) });
    if ((call.type === 'checkbox' || call.type === 'radio') && isChecked(calls, index, controls)) switches.push(call.switchId ?? 0);
  });
  return { button, ...(switches.length > 0 && { switches }), ...(texts.length > 0 && { texts }) };
}

export type Zoom = 'fit' | 1 | 2;

/** The height of a window that has room for the source under the whole canvas. */
const roomyHeight = 900;

interface Workspace {
  zoom: Zoom;
  mode: 'play' | 'inspect';
  showSource: boolean;
}

export const useWorkspace = create<Workspace>(() => ({ zoom: 1, mode: 'play', showSource: window.innerHeight >= roomyHeight }));
