import type { Schemas } from '@/kit';

type Offer = Pick<Schemas['TradeOffer'], 'price' | 'maxPrice' | 'isRestricted' | 'sometimes' | 'facets' | 'notOn'>;

export const pricesOf = ({ price, maxPrice }: Offer) =>
  [...new Set([price, maxPrice])].map((gold) => gold.toLocaleString('en-US')).join(' to ');

/** When an offer holds. It is empty for one that always does. */
export const termsOf = ({ isRestricted, sometimes, facets, notOn }: Offer) =>
  [
    isRestricted && 'not to every player',
    sometimes && 'sometimes',
    facets && `only in ${facets.join(', ')}`,
    notOn && `not in ${notOn.join(' or ')}`,
  ]
    .filter(Boolean)
    .join(', ');

export function chanceOf({ isCarved, isRare, isInexact, share, kills }: Schemas['CatalogDrop']): string {
  if (isCarved) return 'carved';
  return (isRare ? 'rare' : `${Math.round(100 * share)}% of ${kills} kills`) + (isInexact ? ', not exact' : '');
}

const rounded = (skill: number) => Math.round(skill * 10) / 10;

export const skillText = ({ skill, min, max }: Schemas['TradeSkill']) => `${skill} ${rounded(min)} to ${rounded(max)}`;
