// Places the graph. Steps run down a column, and what a step opens into starts beside it, so the order of
// the source is kept and no wires cross. Sizes are worked out from the text, so nothing has to be measured.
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
const gap = { down: 14, across: 62, indent: 30 };
/** How far from a card's left edge the column's wire runs, and from its top the wire into its body. */
const wire = { left: 15, top: 13 };
const picture = { width: 520, height: 420, foot: 32, unknown: { width: 380, height: 280 } };
const maxLines = 3;

export const hasThumbnail = ({ node }: Item) => node.asset !== undefined && node.asset.kind !== 'cliloc';

/** The line of prose under a card's code. */
export const proseOf = ({ node }: Item) => (node.asset?.text ? `“${node.asset.text}”` : node.detail);

export function linesOf(item: Item, width: number): { code: number; prose: number } {
  const room = width - 2 * card.padding - 4 - (hasThumbnail(item) ? card.thumbnail : 0);
  const prose = proseOf(item)?.length ?? 0;
  return { code: Math.min(maxLines, Math.ceil(item.label.length / Math.floor(room / card.character))), prose: Math.min(2, Math.ceil((prose * 6) / room)) };
}

function sizeOf(item: Item, room: number): { width: number; height: number } {
  if (item.role === 'picture') {
    const { width, height } = item.node.layout?.width ? item.node.layout : picture.unknown;
    const scale = Math.min(1, picture.width / width, picture.height / height);
    return { width: Math.max(card.width, Math.round(width * scale) + 14), height: Math.max(60, Math.round(height * scale)) + 14 + picture.foot };
  }
  if (item.role !== 'node') return { width: Math.min(room, Math.ceil(item.label.length * card.character) + 40), height: card.pill };
  const lines = linesOf(item, room);
  return { width: room, height: card.head + Math.max(hasThumbnail(item) ? 42 : 0, lines.code * card.line + lines.prose * card.prose) };
}

export function layOut(root: Item): Drawing {
  const drawing: Drawing = { cards: [], wires: { taken: '', untaken: '' }, captions: [] };
  const draw = (taken: boolean, path: string) => (drawing.wires[taken ? 'taken' : 'untaken'] += path);
  const down = (taken: boolean, x: number, from: number, to: number) => draw(taken, `M${x} ${from}V${to}m-3.5 -5l3.5 4l3.5 -4`);

  /** Returns where the column ends. */
  const column = (items: Item[], left: number, top: number, above?: Placed): number => {
    let y = top;
    let main = above;
    let alternativeTop = 0;
    for (const [index, item] of items.entries()) {
      const indent = item.isAlternative ? gap.indent : 0;
      const placed = { item, x: left + indent, y, ...sizeOf(item, card.width - indent) };
      drawing.cards.push(placed);
      if (item.isAlternative && main) {
        draw(item.taken, `M${left + wire.left} ${item.taken ? main.y + main.height : alternativeTop}V${y + wire.top - 8}q0 8 8 8H${placed.x}`);
        alternativeTop = y + wire.top - 8;
      } else {
        if (main && main.item.role !== 'picture') down(item.taken && main.item.taken, left + wire.left, main.y + main.height, y);
        main = placed;
        alternativeTop = y + placed.height;
      }
      let bottom = y + placed.height;
      const [first] = item.body;
      if (first) {
        const start = left + card.width + gap.across;
        draw(first.taken, `M${placed.x + placed.width} ${y + wire.top}H${start}m-5 -3.5l4 3.5l-4 3.5`);
        if (item.wire) drawing.captions.push({ x: start - gap.across / 2 + 5, y: y + wire.top - 5, text: item.wire, taken: first.taken });
        bottom = Math.max(bottom, column(item.body, start, y));
      }
      y = bottom + (index < items.length - 1 ? gap.down : 0);
    }
    return y;
  };

  const head = { item: { ...root, size: 0 }, x: 0, y: 0, ...sizeOf(root, card.width) };
  drawing.cards.push(head);
  column(root.body, 0, head.height + gap.down, head);
  return drawing;
}
