// The elements or the source line that the user has picked. The pick is tracked from one run of the gump to the next.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { trackItem } from '@/kit';
import type { DrawCall, Preview } from './preview';
import { useViewOptions } from './viewOptions';

export interface PickState {
  /** The run that `elements` and `line` refer to. */
  preview: Preview;
  file: string;
  line: number;
  /** Indexes of draw calls: the one that was clicked, or all that the line adds. */
  elements: number[];
  isWholeLine: boolean;
  /** Changes when the user picks, and not when the pick moves with an edit. */
  serial: number;
}

const useStored = create<{ pick?: PickState }>(() => ({}));
let picks = 0;

export const unpick = () => useStored.setState({ pick: undefined });

/** Picks an element, and with `reveal` opens the source at the line that added it. */
export function pickCall(preview: Preview, index: number, reveal: boolean): void {
  const call = preview.drawCalls[index];
  if (!call) return;
  const { file, line } = call;
  useStored.setState({ pick: { preview, file, line, elements: [index], isWholeLine: false, serial: ++picks } });
  if (reveal) useViewOptions.setState({ showSource: true });
}

const addedBy = ({ drawCalls }: Preview, file: string, line: number) =>
  drawCalls.flatMap((call, index) => (call.file === file && call.line === line ? [index] : []));

/** Picks a line, and returns the elements that it adds. */
export function pickLine(preview: Preview, file: string, line: number): number[] {
  const elements = addedBy(preview, file, line);
  useStored.setState({ pick: { preview, file, line, elements, isWholeLine: true, serial: ++picks } });
  return elements;
}

/**
 * Records that an edit moved the picked line. Only a line that draws nothing needs this; others follow their elements.
 */
export function movePickedLine(line: number): void {
  useStored.setState(({ pick }) => ({ pick: pick?.elements.length === 0 ? { ...pick, line } : pick }));
}

const callKeys = [
  (call: DrawCall) => JSON.stringify({ ...call, file: '', line: 0, command: 0 }),
  (call: DrawCall) =>
    [call.type, call.text, call.gumpId, call.itemId, call.buttonId, call.toPage, call.switchId].join(),
  (call: DrawCall) => [call.type, call.page, call.x, call.y].join(),
  (call: DrawCall) => call.type,
];

const isSameStep = (a: Preview, b: Preview) => a.class === b.class && a.replied === b.replied && a.shown === b.shown;

/** Finds a pick again in another run. It is dropped when that run shows another gump or step. */
export function trackPick(preview: Preview, pick: PickState): PickState | undefined {
  if (pick.preview === preview) return pick;
  if (!isSameStep(pick.preview, preview)) return undefined;
  const [first] = pick.elements;
  const tracked =
    first === undefined ? undefined : trackItem(pick.preview.drawCalls, preview.drawCalls, first, callKeys);
  const call = tracked?.isFound && preview.drawCalls[tracked.index];
  if (!call) return { ...pick, preview, elements: [] };
  const { file, line } = call;
  return { ...pick, preview, file, line, elements: pick.isWholeLine ? addedBy(preview, file, line) : [tracked.index] };
}

/** The pick, mapped to this run. */
export function usePick(preview?: Preview): PickState | undefined {
  const stored = useStored((state) => state.pick);
  return useMemo(() => preview && stored && trackPick(preview, stored), [preview, stored]);
}

/** Updates the stored pick after each run, since one small edit is easier to track than many at once. */
export function useTrackedPick(preview?: Preview): PickState | undefined {
  useEffect(() => {
    if (preview) useStored.setState(({ pick }) => ({ pick: pick && trackPick(preview, pick) }));
  }, [preview]);
  return usePick(preview);
}
