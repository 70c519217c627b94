// The elements, or the line of source, that the user has picked. A pick follows them from one run of the gump to the next.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { follow } from '@/kit';
import { useWorkspace, type DrawCall } from './controls';
import type { Preview } from './preview';

export interface Pick {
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

const useStored = create<{ pick?: Pick }>(() => ({}));
let picks = 0;

export const unpick = () => useStored.setState({ pick: undefined });

/** Picks an element, and with `reveal` opens the source at the line that added it. */
export function pickCall(preview: Preview, index: number, reveal: boolean): void {
  const call = preview.drawCalls[index];
  if (!call) return;
  useStored.setState({ pick: { preview, file: call.file, line: call.line, elements: [index], isWholeLine: false, serial: ++picks } });
  if (reveal) useWorkspace.setState({ showSource: true });
}

const addedBy = ({ drawCalls }: Preview, file: string, line: number) =>
  drawCalls.flatMap((call, index) => (call.file === file && call.line === line ? [index] : []));

/** Picks a line, and returns the elements that it adds. */
export function pickLine(preview: Preview, file: string, line: number): number[] {
  const elements = addedBy(preview, file, line);
  useStored.setState({ pick: { preview, file, line, elements, isWholeLine: true, serial: ++picks } });
  return elements;
}

/** Tells of an edit that moved the picked line. Only a line that draws nothing needs it; the others follow their elements. */
export function movePickedLine(line: number): void {
  useStored.setState(({ pick }) => ({ pick: pick?.elements.length === 0 ? { ...pick, line } : pick }));
}

const callKeys = [
  (call: DrawCall) => JSON.stringify({ ...call, file: '', line: 0, command: 0 }),
  (call: DrawCall) => [call.type, call.text, call.gumpId, call.itemId, call.buttonId, call.toPage, call.switchId].join(),
  (call: DrawCall) => [call.type, call.page, call.x, call.y].join(),
  (call: DrawCall) => call.type,
];

const isSameStep = (a: Preview, b: Preview) => a.class === b.class && a.replied === b.replied && a.shown === b.shown;

function pickIn(preview: Preview, pick: Pick): Pick | undefined {
  if (pick.preview === preview) return pick;
  if (!isSameStep(pick.preview, preview)) return undefined;
  const [first] = pick.elements;
  const followed = first === undefined ? undefined : follow(pick.preview.drawCalls, preview.drawCalls, first, callKeys);
  const call = followed?.isFound && preview.drawCalls[followed.index];
  if (!call) return { ...pick, preview, elements: [] };
  const { file, line } = call;
  return { ...pick, preview, file, line, elements: pick.isWholeLine ? addedBy(preview, file, line) : [followed.index] };
}

/** The pick, as it stands in a run. */
export function usePick(preview?: Preview): Pick | undefined {
  const stored = useStored((state) => state.pick);
  return useMemo(() => preview && stored && pickIn(preview, stored), [preview, stored]);
}

/** Moves the pick on to each new run, since a small edit is easier to follow than the sum of many. */
export function useFollowedPick(preview?: Preview): Pick | undefined {
  useEffect(() => {
    if (preview) useStored.setState(({ pick }) => ({ pick: pick && pickIn(preview, pick) }));
  }, [preview]);
  return usePick(preview);
}
