// The calls that added each element of a gump.
import type { Schemas } from '@/kit';
import type { Preview } from './preview';

export type Frame = Schemas['OriginCall'];

/** An element's calls, innermost first, and which of them holds its own position and text. */
export function stackOf({ drawCalls, stacks }: Preview, element: number): { frames: Frame[]; own: number } {
  const stack = stacks?.elements[element];
  const frames = stack?.calls.flatMap((call) => stacks?.calls[call] ?? []) ?? [];
  if (stack && frames.length > 0) return { frames, own: stack.own };
  const { file = '', line = 0 } = drawCalls[element] ?? {};
  return { frames: file ? [{ file, line, endLine: line, method: '' }] : [], own: 0 };
}

/** Every call that added an element. */
export const framesOf = (preview: Preview): Frame[] =>
  preview.stacks?.calls ?? preview.drawCalls.flatMap((_, element) => stackOf(preview, element).frames);

/**
 * The elements that the calls on a line add, and how far out the first one's call is. Of calls within one another,
 * such as those in a lambda, the innermost counts.
 */
export function addedBy(preview: Preview, file: string, line: number): { elements: number[]; depth: number } {
  const isOnLine = (frame: Frame) => frame.file === file && frame.line <= line && line <= frame.endLine;
  const onLine = framesOf(preview).filter(isOnLine);
  const hasInner = (outer: Frame) => onLine.some((inner) => inner.line > outer.line && inner.endLine <= outer.endLine);
  const depths = preview.drawCalls.map((_, element) =>
    stackOf(preview, element).frames.findIndex((frame) => isOnLine(frame) && !hasInner(frame)),
  );
  const elements = depths.flatMap((depth, element) => (depth >= 0 ? [element] : []));
  return { elements, depth: depths.find((depth) => depth >= 0) ?? 0 };
}
