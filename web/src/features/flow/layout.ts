// Lays out the graph. Steps run down a column, and a step's body starts level with it in the next column, so source
// order is kept and no edges cross. Each card goes as high as its column allows. Sizes are computed from the text, so
// nothing is measured in the DOM.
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
  edges: { taken: string; untaken: string };
  captions: { x: number; y: number; text: string; taken: boolean }[];
}

/** These match flow.css. */
const card = { width: 300, padding: 10, head: 27, line: 17, character: 7.2, thumbnail: 50, description: 18, pill: 26 };
const gap = { down: 14, apart: 26, across: 56, indent: 30, picture: 6 };
/** Where edges attach: the column's at `left` from a card's left side, and the body's at `top` from its top. */
const edge = { left: 15, top: 13 };
const picture = { width: 560, height: 440, foot: 30, drop: 90, unknown: { width: 380, height: 280 } };
const maxLines = 3;

export const hasThumbnail = ({ node }: Item) => node.asset !== undefined && node.asset.kind !== 'cliloc';

/** The description under a card's code. */
export const descriptionOf = ({ node }: Item) => (node.asset?.text ? `“${node.asset.text}”` : node.detail);

/** Breaks code into a few lines: after a space or a bracket or before a dot, where one is near. */
function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > columns && lines.length < maxLines - 1) {
    const head = rest.slice(0, columns + 1);
    const [space, bracket] = [head.lastIndexOf(' ') + 1, head.lastIndexOf('(', columns - 1) + 1];
    const end =
      space > columns * 0.6
        ? space
        : ([bracket, head.lastIndexOf('.'), space].find((at) => at > columns / 3) ?? columns);
    lines.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...lines, rest.length > columns ? `${rest.slice(0, columns - 1)}…` : rest];
}

/** A card's lines of code, and how many lines its description needs. */
export function linesOf(item: Item, width: number): { code: string[]; description: number } {
  const room = width - 2 * card.padding - 4 - (hasThumbnail(item) ? card.thumbnail : 0);
  const description = descriptionOf(item)?.length ?? 0;
  return {
    code: wrap(item.label, Math.floor(room / card.character)),
    description: Math.min(2, Math.ceil((description * 6) / room)),
  };
}

function pictureSize({ node: { layout } }: Item, room: number) {
  const { width, height } = layout?.width ? layout : picture.unknown;
  const scale = Math.min(1, (room - 14) / width, picture.height / height);
  return {
    width: Math.max(card.width - gap.indent, Math.round(width * scale) + 14),
    height: Math.max(60, Math.round(height * scale)) + 14 + picture.foot,
  };
}

function sizeOf(item: Item, room: number) {
  if (item.role !== 'node') {
    return { width: Math.min(room, Math.ceil(item.label.length * card.character) + 40), height: card.pill };
  }
  const lines = linesOf(item, room);
  const textHeight = lines.code.length * card.line + lines.description * card.description;
  return { width: room, height: card.head + Math.max(hasThumbnail(item) ? 42 : 0, textHeight) };
}

const bottomOf = (box: Box) => box.y + box.height;
const leftOf = (column: number) => column * (card.width + gap.across);

export function layOut(root: Item): Drawing {
  const drawing: Drawing = { cards: [], edges: { taken: '', untaken: '' }, captions: [] };
  const draw = (taken: boolean, path: string) => (drawing.edges[taken ? 'taken' : 'untaken'] += path);
  /** For each column, where its last card ends. */
  const columnBottoms: number[] = [];
  const freeIn = (column: number) => (columnBottoms[column] ?? -gap.apart) + gap.apart;

  /** Places a gump under the step that sends it. It spans two columns, unless that would push it far down. */
  const placePicture = (gump: Item, under: Placed, column: number) => {
    const top = bottomOf(under) + gap.picture;
    const clear = Math.max(top, (columnBottoms[column + 1] ?? 0) + gap.picture);
    const isWide = clear - top <= picture.drop;
    const placed = {
      item: gump,
      x: leftOf(column) + gap.indent,
      y: isWide ? clear : top,
      ...pictureSize(gump, isWide ? picture.width : card.width - gap.indent),
    };
    drawing.cards.push(placed);
    columnBottoms[column] = bottomOf(placed);
    if (isWide) columnBottoms[column + 1] = bottomOf(placed);
  };

  const place = (item: Item, column: number, top: number): Placed => {
    const indent = item.isAlternative ? gap.indent : 0;
    const placed = { item, x: leftOf(column) + indent, y: top, ...sizeOf(item, card.width - indent) };
    drawing.cards.push(placed);
    const body = item.body.filter((each) => each.role !== 'picture');
    const first = stack(body, column + 1, Math.max(top, freeIn(column + 1)));
    if (first) {
      placed.y = first.y;
      draw(first.item.taken, `M${placed.x + placed.width} ${first.y + edge.top}H${first.x}m-5 -3.5l4 3.5l-4 3.5`);
      if (item.edge) {
        drawing.captions.push({
          x: first.x - gap.across / 2 + 4,
          y: first.y + edge.top - 5,
          text: item.edge,
          taken: first.item.taken,
        });
      }
    }
    columnBottoms[column] = bottomOf(placed);
    const gump = item.body.find((each) => each.role === 'picture');
    if (gump) placePicture(gump, placed, column);
    return placed;
  };

  /** Places items one under another, connects them, and returns the first. */
  const stack = (items: Item[], column: number, top: number): Placed | undefined => {
    const x = leftOf(column) + edge.left;
    let first: Placed | undefined;
    let main: Placed | undefined;
    for (const item of items) {
      const placed = place(item, column, first ? (columnBottoms[column] ?? 0) + gap.down : top);
      first ??= placed;
      if (main && item.isAlternative) {
        draw(item.taken, `M${x} ${bottomOf(main)}V${placed.y + edge.top - 8}q0 8 8 8H${placed.x}`);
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
