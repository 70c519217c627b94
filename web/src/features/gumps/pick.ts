// The elements or the source line that the user has picked. The pick is tracked from one run of the gump to the next.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { trackItem } from '@/kit';
import type { DrawCall, Preview } from './preview';
import { addedBy, stackOf } from './stacks';
import { useViewOptions } from './viewOptions';

export interface PickState {
  /** The run that `elements` and `line` refer to. */
  preview: Preview;
  file: string;
  line: number;
  /** Indexes of draw calls: those that were clicked, or all that the line adds. */
  elements: number[];
  isWholeLine: boolean;
  /** Which call on the first element's stack the line is. Without it, the element's own. */
  depth?: number;
  /** Changes when the user picks, and not when the pick moves with an edit. */
  serial: number;
}

const useStored = create<{ pick?: PickState }>(() => ({}));
let picks = 0;
let picksByEdits = 0;

/** Changes when the user picks, and not when an edit picks its result. */
export const userPicks = () => picks - picksByEdits;

export function unpick(): void {
  picks++;
  useStored.setState({ pick: undefined });
}

/** The line of one of the calls that added an element. */
function lineOf(preview: Preview, element: number, depth?: number) {
  const { frames, own } = stackOf(preview, element);
  const { file = '', line = 0 } = frames[depth ?? own] ?? frames[own] ?? {};
  return { file, line };
}

/** Picks some elements, and the line that holds the first one's own position and text. */
export function pickCalls(preview: Preview, elements: number[]): void {
  const [first] = elements;
  if (first === undefined || !preview.drawCalls[first]) return unpick();
  useStored.setState({ pick: { preview, ...lineOf(preview, first), elements, isWholeLine: false, serial: ++picks } });
}

/** Picks the elements that an edit has made or renumbered. */
export function pickResult(preview: Preview, elements: number[]): void {
  picksByEdits++;
  pickCalls(preview, elements);
}

/** Picks an element, and with `reveal` opens the source at its line. */
export function pickCall(preview: Preview, index: number, reveal: boolean): void {
  if (!preview.drawCalls[index]) return;
  pickCalls(preview, [index]);
  if (reveal) useViewOptions.setState({ showSource: true });
}

/** Keeps the picked elements, and opens the source at another of the first one's calls. */
export function pickFrame(preview: Preview, depth: number): void {
  const pick = currentPick(preview);
  const first = pick?.elements[0];
  if (!pick || first === undefined) return;
  const line = lineOf(preview, first, depth);
  useStored.setState({ pick: { ...pick, ...line, depth, isWholeLine: false, serial: ++picks } });
  useViewOptions.setState({ showSource: true });
}

/** Picks a line, and returns the elements that it adds. */
export function pickLine(preview: Preview, file: string, line: number): number[] {
  const { elements, depth } = addedBy(preview, file, line);
  useStored.setState({ pick: { preview, file, line, elements, depth, isWholeLine: true, serial: ++picks } });
  return elements;
}

/** Records that the elements have kept their numbers in a new run. */
export function keepPick(before: Preview, after: Preview): void {
  const pick = currentPick(before);
  if (pick) useStored.setState({ pick: { ...pick, preview: after } });
}

export function currentPick(preview: Preview): PickState | undefined {
  const { pick } = useStored.getState();
  return pick && trackPick(preview, pick);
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
  const isSameLayout = preview.basis !== undefined && preview.basis === pick.preview.basis;
  const track = (element: number) => {
    if (isSameLayout) return [element];
    const { index, isFound } = trackItem(pick.preview.drawCalls, preview.drawCalls, element, callKeys);
    return isFound ? [index] : [];
  };
  const elements = pick.elements.slice(0, pick.isWholeLine ? 1 : undefined).flatMap(track);
  const [first] = elements;
  if (first === undefined) return { ...pick, preview, elements };
  const { file, line } = lineOf(preview, first, pick.depth);
  const all = pick.isWholeLine ? addedBy(preview, file, line).elements : elements;
  return { ...pick, preview, file, line, elements: all };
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
