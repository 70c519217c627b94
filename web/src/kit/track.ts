/** An item's new position. If it was deleted, `index` is where it would have been. */
export interface Tracked {
  index: number;
  isFound: boolean;
}

/**
 * Finds an item in a later version of its list, such as a line after a save. It works like a patience diff: items with
 * a unique key are anchors that narrow the range to search. `keys` go from strictest to loosest. A looser key applies
 * only between the nearest anchors, so an edited item is found and a deleted one is not mistaken for another.
 */
export function trackItem<T>(
  before: readonly T[],
  after: readonly T[],
  index: number,
  keys: readonly ((item: T) => string)[],
): Tracked {
  let [oldStart, oldEnd] = [0, before.length];
  let [newStart, newEnd] = [0, after.length];
  for (const key of keys) {
    const [oldKeys, newKeys] = [before.map(key), after.map(key)];
    for (let hasNarrowed = true; hasNarrowed;) {
      const oldPositions = positions(oldKeys, oldStart, oldEnd);
      const newPositions = positions(newKeys, newStart, newEnd);
      const occurrences = (at: number) =>
        [oldPositions.get(oldKeys[at]) ?? [], newPositions.get(oldKeys[at]) ?? []] as const;
      const onlyMatch = (at: number) =>
        occurrences(at).every((list) => list.length === 1) ? occurrences(at)[1][0] : undefined;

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

      const [oldIndexes, newIndexes] = occurrences(index);
      const inSameOrder = oldIndexes.length === newIndexes.length ? newIndexes[oldIndexes.indexOf(index)] : undefined;
      if (!hasNarrowed && inSameOrder !== undefined) return { index: inSameOrder, isFound: true };
    }
  }
  return { index: Math.min(newStart + index - oldStart, newEnd), isFound: false };
}

/** The indexes of each key within a range. */
function positions(keys: readonly string[], start: number, end: number) {
  const found = new Map<string | undefined, number[]>();
  for (let at = start; at < end; at++) {
    const list = found.get(keys[at]) ?? [];
    list.push(at);
    found.set(keys[at], list);
  }
  return found;
}
