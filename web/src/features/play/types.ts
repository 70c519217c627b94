import type { Schemas } from '@/kit';

export type Playthrough = Schemas['Playthrough'];
export type Scene = Schemas['PlayScene'];
export type PlayedStep = Schemas['PlayStep'];
export type PlayEvent = Schemas['PlayEvent'];
export type Change = Schemas['PlayChange'];
export type Entity = Schemas['PlayObject'];
export type Container = Schemas['PlayContainer'];
export type Gump = Schemas['ScreenGump'];
export type Sprite = Schemas['Sprite'];

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}
