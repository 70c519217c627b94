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
	class           *symbols.Type
	stockings       []Stocking
	lowest, highest listedPrice
}

type listedPrice struct {
	gold  int
	first Stocking
}

func newLedger(isSelling bool) *ledger {
	return &ledger{isSelling: isSelling, listed: map[string]*listing{}, offers: map[string]*Offer{}}
}

// see notes the rows of a table, each a type and a price.
func (l *ledger) see(rows []sim.Answer, how Stocking) {
	for _, row := range rows {
		class, price := row.At(0).Class(), listedPrice{row.At(1).Int(), how}
		if class == nil {
			continue
		}
		known := l.listed[class.FullName()]
		switch {
		case known == nil:
			known = &listing{class: class, lowest: price, highest: price}
			l.listed[class.FullName()] = known
		case price.gold < known.lowest.gold:
			known.lowest = price
		case price.gold > known.highest.gold:
			known.highest = price
		}
		known.stockings = appendNew(known.stockings, how)
	}
}

// extremesIn lists the classes that first had their lowest or highest price in a stocking.
func (l *ledger) extremesIn(how Stocking) (classes []*symbols.Type) {
	for _, each := range l.listed {
		if each.lowest.first == how || each.highest.first == how {
			classes = append(classes, each.class)
		}
	}
	slices.SortFunc(classes, func(a, b *symbols.Type) int { return cmp.Compare(a.FullName(), b.FullName()) })
	return classes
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
