// Computes the edits between two versions of a file, so that the editor keeps the same code in view.
import { ChangeSet, type Text } from '@codemirror/state';
import { trackItem } from './track';

const lineKeys = [(line: string) => line, (line: string) => line.trim(), () => ''];

/** The number that a line has after an edit. */
export function lineAfter(before: Text, after: Text, line: number): number {
  return Math.min(trackItem(before.toJSON(), after.toJSON(), line - 1, lineKeys).index + 1, after.lines);
}

/** The edits from `before` to `after`: one above the line and one below, so that its start maps to its new place. */
export function changesAround(before: Text, after: Text, line: number): ChangeSet {
  const oldSplit = before.line(line).from;
  const newSplit = after.line(lineAfter(before, after, line)).from;
  const above = replacement(before.sliceString(0, oldSplit), after.sliceString(0, newSplit), 0);
  const below = replacement(before.sliceString(oldSplit), after.sliceString(newSplit), oldSplit);
  return ChangeSet.of([above, below], before.length);
}

/** The smallest single replacement that turns `before` into `after`. `offset` is where `before` starts. */
function replacement(before: string, after: string, offset: number) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (head < shorter - tail && before[head] === after[head]) head++;
  return { from: offset + head, to: offset + before.length - tail, insert: after.slice(head, after.length - tail) };
}
