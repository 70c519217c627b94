import { hex, type Schemas } from '@/kit';

export type Entry = Schemas['AssetEntry'];
export type AssetRecord = Schemas['AssetRecord'];
export type Kind = Entry['kind'];

interface KindInfo {
  tab: string;
  one: string;
  many: string;
  order: number;
  /** The side of a gallery cell in pixels. A kind without one has no gallery. */
  cell?: number;
  /** Small pictures leave room for the gallery to stay below the selected one. */
  keepsGallery?: boolean;
  zoom: number;
}

export const kinds: Record<Kind, KindInfo> = {
  static: { tab: 'Statics', one: 'static', many: 'statics', order: 60, cell: 72, keepsGallery: true, zoom: 2 },
  body: { tab: 'Mobiles', one: 'body', many: 'bodies', order: 61, cell: 104, zoom: 3 },
  land: { tab: 'Land', one: 'land tile', many: 'land tiles', order: 63, cell: 72, keepsGallery: true, zoom: 4 },
  gump: { tab: 'Gump art', one: 'gump image', many: 'gump images', order: 62, cell: 96, keepsGallery: true, zoom: 1 },
  hue: { tab: 'Hues', one: 'hue', many: 'hues', order: 64, cell: 72, keepsGallery: true, zoom: 2 },
  cliloc: { tab: 'Clilocs', one: 'cliloc', many: 'clilocs', order: 65, zoom: 2 },
  multi: { tab: 'Multis', one: 'multi', many: 'multis', order: 66, cell: 136, zoom: 1 },
  font: { tab: 'Fonts', one: 'font', many: 'fonts', order: 67, zoom: 2 },
  texture: { tab: 'Textures', one: 'texture', many: 'textures', order: 68, cell: 88, keepsGallery: true, zoom: 2 },
  sound: { tab: 'Sounds', one: 'sound', many: 'sounds', order: 69, cell: 96, keepsGallery: true, zoom: 2 },
};

export const pathOf = (kind: Kind) => `/assets/${kind}`;

/** An id in the base that scripts write it in. */
export const idText = (kind: Kind, id: number) =>
  kind === 'cliloc' || kind === 'hue' || kind === 'font' ? String(id) : hex(id);

/** A body's type as words: SEA_MONSTER is "sea monster". */
export const typeText = (type?: string) => type?.toLowerCase().replace('_', ' ');
