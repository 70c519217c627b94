// Components and labels that the graph, the outline and the inspect pane share.
import { hex, Thumbnail, type Schemas } from '@/kit';
import type { FlowNode } from './trace';

const keywords =
  'if|else|switch|case|default|for|foreach|while|do|in|is|as|new|return|throw|' +
  'yield|try|catch|break|continue|goto|base|this|null|true|false|typeof|var|out|ref';
const tokens = new RegExp(
  String.raw`("(?:\\.|[^"\\])*"?)|\b(${keywords})\b|\b(0x[\dA-Fa-f]+|\d+(?:\.\d+)?)\b|(\w+(?=\s*\())|\w+|[^\w"]+`,
  'g',
);
const tokenClasses = ['flow-string', 'flow-keyword', 'flow-number', 'flow-method'];

/** One line of C#, coloured as the source viewer colours it. */
export function Label({ text }: { text: string }) {
  return [...text.matchAll(tokens)].map(([token, ...groups], index) => {
    const className = tokenClasses[groups.findIndex(Boolean)];
    return className ? (
      <span key={index} className={className}>
        {token}
      </span>
    ) : (
      token
    );
  });
}

export const kindNames: Record<FlowNode['kind'], string> = {
  call: 'Call',
  new: 'New',
  callback: 'Callback',
  send: 'Gump',
  if: 'Condition',
  choice: 'Choice',
  switch: 'Switch',
  loop: 'Loop',
  try: 'Try',
  get: 'Read',
  set: 'Set',
  return: 'Return',
  throw: 'Throw',
  yield: 'Yield',
};

export const cuts: Record<NonNullable<FlowNode['cut']>, { word: string; reason: string }> = {
  core: { word: 'core', reason: 'This call goes into the core.' },
  recursion: { word: 'recursion', reason: 'This method is already running further up.' },
  depth: { word: 'too deep', reason: 'The trace stops at this depth.' },
  size: { word: 'more', reason: 'The trace had grown too large to go on here.' },
  repeated: { word: 'repeated', reason: 'The same body is shown at another call.' },
  abstract: { word: 'abstract', reason: 'The class of the object is not known here, so neither is the body.' },
  unresolved: {
    word: 'unresolved',
    reason: 'The method was not found. It may be in a library that is not part of the shard.',
  },
};

/** Which way a condition went, or what a return gave. */
export function outcomeOf(node: FlowNode): string | undefined {
  if (node.kind === 'return') return node.values?.[0]?.text;
  if (node.kind === 'loop') return node.taken && !node.branches?.[0]?.taken ? 'no rounds' : undefined;
  if (node.kind !== 'if' && node.kind !== 'choice') return undefined;
  const taken = node.branches?.filter((branch) => branch.taken) ?? [];
  return taken.length > 1 ? 'both' : taken[0]?.label;
}

/** The picture of an item, body or gump id. */
export function AssetPicture({ asset: { kind, id }, size = 42 }: { asset: Schemas['FlowAsset']; size?: number }) {
  return (
    <span className="flow-thumbnail" role="img" aria-label={`${kind} ${hex(id)}`} title={`${kind} ${hex(id)}`}>
      <Thumbnail kind={kind} id={id} size={size} />
    </span>
  );
}
