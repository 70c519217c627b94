import type { Schemas } from '@/kit';

export type Loot = Schemas['LootLoot'];
export type Drop = Schemas['LootDrop'];

/** One class of item, as it dropped before a save and after. */
export interface Pair {
  drop: Drop;
  before?: Drop;
  after?: Drop;
  /** The difference is more than the dice can explain. */
  isChanged: boolean;
}

/** Whether two estimates lie further apart than their margins allow. */
export const differ = (a: number, aMargin: number, b: number, bMargin: number) =>
  Math.abs(a - b) > Math.hypot(aMargin, bMargin);

function hasChanged(before: Drop | undefined, after: Drop | undefined): boolean {
  if (!before || !after) {
    const only = before ?? after;
    // The search for rare drops is thorough, so one that comes or goes is news. A seldom sampled one may not be.
    return only !== undefined && (only.rare || only.share > only.margin);
  }
  if (differ(before.share, before.margin, after.share, after.margin)) return true;
  // A few corpses say little of an amount.
  const isCommon = before.share > before.margin && after.share > after.margin;
  return isCommon && differ(before.meanAmount, before.amountMargin, after.meanAmount, after.amountMargin);
}

/** Pairs the drops of two results by class, with those that have changed first. Until the later is whole, none has. */
export function pairDrops(before: Drop[], after: Drop[], isWhole: boolean): Pair[] {
  const earlier = new Map(before.map((drop) => [drop.class, drop]));
  const later = new Map(after.map((drop) => [drop.class, drop]));
  return [...after, ...before.filter((drop) => !later.has(drop.class))]
    .map((drop) => {
      const pair = { drop, before: earlier.get(drop.class), after: later.get(drop.class) };
      return { ...pair, isChanged: isWhole && hasChanged(pair.before, pair.after) };
    })
    .sort((a, b) => Number(b.isChanged) - Number(a.isChanged));
}

function figuresOf({ kills, gold, drops, rewards }: Loot): string {
  const ofDrops = (list: Drop[]) => list.map((drop) => [drop.class, drop.share, drop.meanAmount]);
  return JSON.stringify([kills, gold, ofDrops(drops), ofDrops(rewards)]);
}

/** A finished result, and the last one whose figures were different. */
export interface History {
  latest: Loot;
  before?: Loot;
}

/** Adds a finished result. The kills are seeded, so the figures differ only if the scripts do. */
export function remember(history: History | undefined, latest: Loot): History {
  if (!history) return { latest };
  return { latest, before: figuresOf(history.latest) === figuresOf(latest) ? history.before : history.latest };
}
