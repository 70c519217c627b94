// Turns a saved file into changes to the text on show, so that the view stays on the same code.
import { ChangeSet, type Text } from '@codemirror/state';
import { follow } from './follow';

const lineKeys = [(line: string) => line, (line: string) => line.trim(), () => ''];

/** The number that a line has after an edit. */
export function lineAfter(before: Text, after: Text, line: number): number {
  return Math.min(follow(before.toJSON(), after.toJSON(), line - 1, lineKeys).index + 1, after.lines);
}

/** One change above a line and one below, which leave that line's start in place. */
export function changesAround(before: Text, after: Text, line: number): ChangeSet {
  const oldSplit = before.line(line).from;
  const newSplit = after.line(lineAfter(before, after, line)).from;
  const above = replacement(before.sliceString(0, oldSplit), after.sliceString(0, newSplit), 0);
  const below = replacement(before.sliceString(oldSplit), after.sliceString(newSplit), oldSplit);
  return ChangeSet.of([above, below], before.length);
}

/** The least that must be replaced, in one piece, in a text that starts at an offset. */
function replacement(before: string, after: string, offset: number) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (head < shorter - tail && before[head] === after[head]) head++;
  return { from: offset + head, to: offset + before.length - tail, insert: after.slice(head, after.length - tail) };
}
