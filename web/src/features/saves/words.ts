import { shortName, type Schemas } from '@/kit';

export type Saved = Schemas['PersistObject'];

export const serialText = (serial: number) => `0x${serial.toString(16).toUpperCase().padStart(8, '0')}`;

export const number = (n: number) => n.toLocaleString('en-US');

export const signed = (n: number) => (n > 0 ? `+${number(n)}` : number(n).replace('-', '−'));

/** A saved name has + before a nested class, where the source has a dot. */
export const sourceName = (savedName: string) => savedName.replaceAll('+', '.');

export function titleOf(object: Pick<Saved, 'name' | 'class' | 'amount'>): string {
  const name = object.name?.trim() ? object.name : shortName(object.class);
  return object.amount > 1 ? `${number(object.amount)} ${name}` : name;
}

export function sizeText(bytes: number): string {
  if (bytes < 10_000) return `${number(bytes)} B`;
  return bytes < 1_000_000 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

export const timeText = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The step that plays as one of a save's characters. */
export const loadStep = (serial: number, save: string) =>
  `load ${serialText(serial)}${save ? ` from ${JSON.stringify(save.replaceAll('\\', '/'))}` : ''}`;

/** The most of a log that is sent. The crash is at its end. */
const maxLogSize = 600_000;

/** A log's end as base 64, cut where no character is split. */
export function encodeLog(bytes: Uint8Array): string {
  const start = bytes.length > maxLogSize ? (bytes.length - maxLogSize) & ~1 : 0;
  const isWide = bytes[0] === 0xff || bytes[0] === 0xfe || bytes[1] === 0;
  const cut = start > 0 && !isWide ? Math.max(bytes.indexOf(10, start), start) : start;
  return btoa(Array.from(bytes.subarray(cut), (byte) => String.fromCharCode(byte)).join(''));
}
