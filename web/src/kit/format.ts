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
