// Places the graph. Steps run down a column, and what a step opens into starts level with it in the next, so the
// order of the source is kept and no wires cross. Each card goes as high as its column allows. Sizes are worked
// out from the text, so nothing has to be measured.
import type { Item } from './items';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Placed extends Box {
  item: Item;
}

export interface Drawing {
  cards: Placed[];
  /** SVG paths. */
  wires: { taken: string; untaken: string };
  captions: { x: number; y: number; text: string; taken: boolean }[];
}

/** These match flow.css. */
const card = { width: 300, padding: 10, head: 27, line: 17, character: 7.2, thumbnail: 50, prose: 18, pill: 26 };
const gap = { down: 14, apart: 26, across: 56, indent: 30, picture: 6 };
/** How far from a card's left edge the column's wire runs, and from its top the wire into its body. */
const wire = { left: 15, top: 13 };
const picture = { width: 560, height: 440, foot: 30, drop: 90, unknown: { width: 380, height: 280 } };
const maxLines = 3;

export const hasThumbnail = ({ node }: Item) => node.asset !== undefined && node.asset.kind !== 'cliloc';

/** The line of prose under a card's code. */
export const proseOf = ({ node }: Item) => (node.asset?.text ? `“${node.asset.text}”` : node.detail);

/** Breaks code into a few lines: after a space or a bracket or before a dot, where one is near. */
function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > columns && lines.length < maxLines - 1) {
    const head = rest.slice(0, columns + 1);
    const [space, bracket] = [head.lastIndexOf(' ') + 1, head.lastIndexOf('(', columns - 1) + 1];
    const end = space > columns * 0.6 ? space : ([bracket, head.lastIndexOf('.'), space].find((at) => at > columns / 3) ?? columns);
    lines.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...lines, rest.length > columns ? `${rest.slice(0, columns - 1)}…` : rest];
}

/** A card's lines of code, and how many lines its prose needs. */
export function linesOf(item: Item, width: number): { code: string[]; prose: number } {
  const room = width - 2 * card.padding - 4 - (hasThumbnail(item) ? card.thumbnail : 0);
  const prose = proseOf(item)?.length ?? 0;
  return { code: wrap(item.label, Math.floor(room / card.character)), prose: Math.min(2, Math.ceil((prose * 6) / room)) };
}

function pictureSize({ node: { layout } }: Item, room: number) {
  const { width, height } = layout?.width ? layout : picture.unknown;
  const scale = Math.min(1, (room - 14) / width, picture.height / height);
  return { width: Math.max(card.width - gap.indent, Math.round(width * scale) + 14), height: Math.max(60, Math.round(height * scale)) + 14 + picture.foot };
}

function sizeOf(item: Item, room: number) {
  if (item.role !== 'node') return { width: Math.min(room, Math.ceil(item.label.length * card.character) + 40), height: card.pill };
  const lines = linesOf(item, room);
  return { width: room, height: card.head + Math.max(hasThumbnail(item) ? 42 : 0, lines.code.length * card.line + lines.prose * card.prose) };
}

const bottomOf = (box: Box) => box.y + box.height;
const leftOf = (column: number) => column * (card.width + gap.across);

export function layOut(root: Item): Drawing {
  const drawing: Drawing = { cards: [], wires: { taken: '', untaken: '' }, captions: [] };
  const draw = (taken: boolean, path: string) => (drawing.wires[taken ? 'taken' : 'untaken'] += path);
  /** For each column, where its last card ends. */
  const floors: number[] = [];
  const freeIn = (column: number) => (floors[column] ?? -gap.apart) + gap.apart;

  /** A gump hangs under the step that sends it. It spreads over two columns, unless that would put it far below. */
  const hang = (gump: Item, under: Placed, column: number) => {
    const top = bottomOf(under) + gap.picture;
    const clear = Math.max(top, (floors[column + 1] ?? 0) + gap.picture);
    const isWide = clear - top <= picture.drop;
    const hung = { item: gump, x: leftOf(column) + gap.indent, y: isWide ? clear : top, ...pictureSize(gump, isWide ? picture.width : card.width - gap.indent) };
    drawing.cards.push(hung);
    floors[column] = bottomOf(hung);
    if (isWide) floors[column + 1] = bottomOf(hung);
  };

  const place = (item: Item, column: number, top: number): Placed => {
    const indent = item.isAlternative ? gap.indent : 0;
    const placed = { item, x: leftOf(column) + indent, y: top, ...sizeOf(item, card.width - indent) };
    drawing.cards.push(placed);
    const body = item.body.filter((each) => each.role !== 'picture');
    const first = stack(body, column + 1, Math.max(top, freeIn(column + 1)));
    if (first) {
      placed.y = first.y;
      draw(first.item.taken, `M${placed.x + placed.width} ${first.y + wire.top}H${first.x}m-5 -3.5l4 3.5l-4 3.5`);
      if (item.wire) drawing.captions.push({ x: first.x - gap.across / 2 + 4, y: first.y + wire.top - 5, text: item.wire, taken: first.item.taken });
    }
    floors[column] = bottomOf(placed);
    const gump = item.body.find((each) => each.role === 'picture');
    if (gump) hang(gump, placed, column);
    return placed;
  };

  /** Places items one under another, wires them, and returns the first. */
  const stack = (items: Item[], column: number, top: number): Placed | undefined => {
    const x = leftOf(column) + wire.left;
    let first: Placed | undefined;
    let main: Placed | undefined;
    for (const item of items) {
      const placed = place(item, column, first ? (floors[column] ?? 0) + gap.down : top);
      first ??= placed;
      if (main && item.isAlternative) {
        draw(item.taken, `M${x} ${bottomOf(main)}V${placed.y + wire.top - 8}q0 8 8 8H${placed.x}`);
        continue;
      }
      if (main) draw(item.taken && main.item.taken, `M${x} ${bottomOf(main)}V${placed.y}m-3.5 -5l3.5 4l3.5 -4`);
      main = placed;
    }
    return first;
  };

  stack([{ ...root, size: 0, body: [] }, ...root.body], 0, 0);
  return drawing;
}
