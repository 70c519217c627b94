package trade

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// ledger collects the offers of one side of a vendor's trade.
type ledger struct {
	isSelling bool
	listed    map[string]*listing
	offers    map[string]*Offer
}

// listing is what the tables have said of a class.
type listing struct {
	stockings       []Stocking
	lowest, highest int
}

func newLedger(isSelling bool) *ledger {
	return &ledger{isSelling: isSelling, listed: map[string]*listing{}, offers: map[string]*Offer{}}
}

// see notes the rows of a table, each a type and a price. It returns the classes that are new, or have a price
// outside the range so far.
func (l *ledger) see(rows []sim.Answer, how Stocking) (news []*symbols.Type) {
	for _, row := range rows {
		class, price := row.At(0).Class(), row.At(1).Int()
		if class == nil {
			continue
		}
		known := l.listed[class.FullName()]
		if known == nil || price < known.lowest || price > known.highest {
			news = appendNew(news, class)
		}
		if known == nil {
			known = &listing{lowest: price, highest: price}
			l.listed[class.FullName()] = known
		}
		known.lowest, known.highest = min(known.lowest, price), max(known.highest, price)
		known.stockings = appendNew(known.stockings, how)
	}
	return news
}

func (l *ledger) add(class *symbols.Type, offer Offer) {
	if class == nil {
		return
	}
	offer.Class, offer.MaxPrice = class.FullName(), offer.Price
	known := l.offers[offer.Class]
	switch {
	case known == nil || known.IsRestricted && !offer.IsRestricted:
		l.offers[offer.Class] = &offer
		return
	case offer.IsRestricted && !known.IsRestricted:
		return
	case l.isSelling && offer.Price < known.Price || !l.isSelling && offer.Price > known.MaxPrice:
		known.Best = offer.Best
	}
	known.Price, known.MaxPrice = min(known.Price, offer.Price), max(known.MaxPrice, offer.Price)
}

// finish lists the offers by class, given all the stockings that were tried.
func (l *ledger) finish(tried []Stocking) []Offer {
	offers := []Offer{}
	for _, offer := range l.offers {
		if listed := l.listed[offer.Class]; listed != nil {
			offer.limitTo(listed.stockings, tried)
		}
		offers = append(offers, *offer)
	}
	slices.SortFunc(offers, func(a, b Offer) int {
		order := cmp.Compare(dialect.ShortName(a.Class), dialect.ShortName(b.Class))
		return cmp.Or(order, cmp.Compare(a.Class, b.Class))
	})
	return offers
}

// limitTo says when an offer holds, given the stockings that had it.
func (o *Offer) limitTo(had, tried []Stocking) {
	var with, without []string
	for _, how := range had {
		with = appendNew(with, how.Facet)
	}
	for _, how := range tried {
		hadDice := slices.ContainsFunc(had, func(other Stocking) bool { return other.Dice == how.Dice })
		if slices.Contains(with, how.Facet) {
			o.Sometimes = o.Sometimes || !slices.Contains(had, how)
		} else if hadDice { // or else the dice may be why this facet lacked it
			without = appendNew(without, how.Facet)
		}
	}
	if len(without) < len(with) {
		o.NotOn = without
	} else {
		o.Facets = with
	}
}
