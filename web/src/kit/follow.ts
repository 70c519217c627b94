/** Where an item went. If it is gone, `index` is where it would have been. */
export interface Followed {
  index: number;
  isFound: boolean;
}

/**
 * Finds an item of a list again in a later version of that list, such as a line after a save.
 * Each of `keys` describes an item, the strictest first. A looser one is tried only between the nearest neighbours
 * that a stricter one has placed, so an edited item is found and a deleted one is not mistaken for another.
 */
export function follow<T>(before: readonly T[], after: readonly T[], index: number, keys: readonly ((item: T) => string)[]): Followed {
  let [oldStart, oldEnd, newStart, newEnd] = [0, before.length, 0, after.length];
  for (const key of keys) {
    const [oldKeys, newKeys] = [before.map(key), after.map(key)];
    for (let hasNarrowed = true; hasNarrowed; ) {
      const olds = positions(oldKeys, oldStart, oldEnd);
      const news = positions(newKeys, newStart, newEnd);
      const twins = (at: number) => [olds.get(oldKeys[at]) ?? [], news.get(oldKeys[at]) ?? []] as const;
      const onlyMatch = (at: number) => (twins(at).every((list) => list.length === 1) ? twins(at)[1][0] : undefined);

      hasNarrowed = false;
      const own = onlyMatch(index);
      if (own !== undefined) return { index: own, isFound: true };
      for (let at = index - 1; at >= oldStart; at--) {
        const match = onlyMatch(at);
        if (match !== undefined) [oldStart, newStart, hasNarrowed] = [at + 1, match + 1, true];
      }
      for (let at = index + 1; at < oldEnd; at++) {
        const match = onlyMatch(at);
        if (match !== undefined && match >= newStart) [oldEnd, newEnd, hasNarrowed] = [at, match, true];
      }

      const [were, are] = twins(index);
      const inSameOrder = were.length === are.length ? are[were.indexOf(index)] : undefined;
      if (!hasNarrowed && inSameOrder !== undefined) return { index: inSameOrder, isFound: true };
    }
  }
  return { index: Math.min(newStart + index - oldStart, newEnd), isFound: false };
}

/** The places of each key within a range. */
function positions(keys: readonly string[], start: number, end: number) {
  const found = new Map<string | undefined, number[]>();
  for (let at = start; at < end; at++) {
    const list = found.get(keys[at]) ?? [];
    list.push(at);
    found.set(keys[at], list);
  }
  return found;
}
