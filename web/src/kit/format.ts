/** An id as scripts write it: 0x1392. */
export const hex = (id: number) => `0x${id.toString(16).toUpperCase()}`;

/** The last part of a dotted name. */
export const shortName = (name: string) => name.slice(name.lastIndexOf('.') + 1);

/** The last part of a path. */
export const fileName = (path: string) => path.split(/[/\\]/).findLast(Boolean) ?? path;

/** A number with its noun: "1 file", "6,287 files". */
export const count = (n: number, one: string, many = `${one}s`) =>
  `${n.toLocaleString('en-US')} ${n === 1 ? one : many}`;

/** A test for text that holds every word of the filter, in any letter case. */
export function matcher(filter: string): (text: string) => boolean {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
}

/** All but the last part of a dotted name. */
export const qualifier = (name: string) => name.slice(0, Math.max(0, name.lastIndexOf('.')));

/** A duration in the largest unit that divides it: "2 h", "5 min", "90 s". */
export function duration(seconds: number): string {
  if (seconds >= 3600 && seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds >= 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** A localized text without its markup. Without a client, it is its number and arguments. */
export function clilocText({ text, cliloc, args }: { text?: string; cliloc?: number; args?: string }): string {
  if (!text) return cliloc ? `#${cliloc} ${args?.replaceAll('\t', ', ') ?? ''}`.trim() : '';
  return text.replace(/<br\s*\/?>/gi, '\n').replace(/<\/?(basefont|center|div|[biu]|big|small)\b[^<>]*>/gi, '');
}

/** A number as tables show it: 1,234.5. */
export const decimal = (n: number, digits = 2) => n.toLocaleString('en-US', { maximumFractionDigits: digits });

/** A range of numbers: "3 to 7", or "5" if both ends read the same. */
export const span = (low: number, high: number) => [...new Set([decimal(low), decimal(high)])].join(' to ');
