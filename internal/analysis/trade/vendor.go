package trade

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// Vendor is what the vendors of a class trade in, with a new player who has no skills, guild or karma.
type Vendor struct {
	Class   string  `json:"class"`
	Sells   []Offer `json:"sells"`
	Buys    []Offer `json:"buys"`
	Sampled bool    `json:"sampled" doc:"its tables are drawn at random, so an offer or a price may be missing"`
	Certainty
}

// Offer is a price for one of an item or animal.
type Offer struct {
	Class    string `json:"class"`
	Price    int    `json:"price" doc:"the lowest that was seen"`
	MaxPrice int    `json:"maxPrice"`
	// The next four say when the offer holds.
	Sometimes    bool     `json:"sometimes,omitempty" doc:"not every vendor of the class has it"`
	Facets       []string `json:"facets,omitempty" doc:"only vendors on these have it"`
	NotOn        []string `json:"notOn,omitempty" doc:"vendors on these facets lack it"`
	IsRestricted bool     `json:"isRestricted,omitempty" doc:"the vendor refuses a new player; the price is its table's"`
	// Best is how the vendor was stocked when the price was best for the player.
	Best Stocking `json:"best"`
}

// Terms says in words when the offer holds, or gives "" if it always does.
func (o Offer) Terms() string {
	var terms []string
	if o.IsRestricted {
		terms = append(terms, "not to every player")
	}
	if o.Sometimes {
		terms = append(terms, "sometimes")
	}
	if len(o.Facets) > 0 {
		terms = append(terms, "only in "+list(o.Facets))
	}
	if len(o.NotOn) > 0 {
		terms = append(terms, "not in "+strings.Join(o.NotOn, " or "))
	}
	return strings.Join(terms, ", ")
}

// Prices writes the price, or its range.
func (o Offer) Prices() string {
	if o.MaxPrice == o.Price {
		return fmt.Sprint(o.Price)
	}
	return fmt.Sprintf("%d to %d", o.Price, o.MaxPrice)
}

// The dice with which random tables are made. The two ends find the range of a price, and the rest a choice of tables.
var (
	endDice    = []float64{0, 1}
	middleDice = []float64{0.1, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9}
)

// VendorOf finds what a vendor class sells and buys. Any other class gives an error that wraps errs.ErrBadRequest.
func VendorOf(runner Runner, class string) (*Vendor, error) {
	var s *survey
	certainty, err := runner.run(class, &sim.Coverage{}, func(m *market) error {
		switch {
		case !dialect.Is(m.Class, dialect.BaseVendor):
			return errs.BadRequestf("%s is not a vendor", class)
		case m.Class.IsAbstract() || m.Class.IsOpen || sim.DefaultConstructor(m.Class) == nil:
			return errs.BadRequestf("%s cannot be made without arguments: ask about one of its subclasses", class)
		}
		s = &survey{market: m, sells: newLedger(true), buys: newLedger(false)}
		s.visitAll()
		return nil
	})
	if err != nil {
		return nil, err
	}
	found := &Vendor{
		Class: class, Sells: s.sells.finish(s.stockings), Buys: s.buys.finish(s.stockings), Certainty: certainty,
	}
	varies := func(offer Offer) bool { return offer.Sometimes || offer.Price != offer.MaxPrice }
	found.Sampled = s.isRandom && slices.ContainsFunc(slices.Concat(found.Sells, found.Buys), varies)
	return found, nil
}

// survey has one vendor make its tables in each way that it can, and then trades with it where the prices differ.
type survey struct {
	*market
	vendor      sim.Answer
	sells, buys *ledger
	stockings   []Stocking
	isRandom    bool
}

func (s *survey) visitAll() {
	s.vendor = s.ask(dialect.NewObject, s.Class)
	if s.vendor.IsNothing() {
		return
	}
	for i, facet := range s.ask(dialect.NamedFacets).Rows() {
		all := endDice
		if i == 0 {
			all = slices.Concat(endDice, middleDice)
		}
		for _, fraction := range all {
			isRandom := s.peek(facet.At(1), Stocking{Facet: facet.At(0).Text(), Dice: fraction})
			s.isRandom = s.isRandom || isRandom
			if !isRandom {
				break
			}
		}
	}
	for _, how := range s.stockings {
		s.visit(how)
	}
}

// peek reads the vendor's tables under one stocking. It reports whether making them drew at random.
func (s *survey) peek(facet sim.Answer, how Stocking) (isRandom bool) {
	before := s.ask(dialect.PretendFacet, s.vendor, facet)
	isRandom = s.restock(s.vendor, how)
	wares, wants := s.ask(dialect.Wares, s.vendor).Rows(), s.ask(dialect.Wants, s.vendor).Rows()
	s.ask(dialect.PretendFacet, s.vendor, before)
	if s.hasFailed {
		return false
	}
	s.stockings = append(s.stockings, how)
	s.sells.see(wares, how)
	s.buys.see(wants, how)
	return isRandom
}

// visit trades in whatever has its lowest or highest price under a stocking.
func (s *survey) visit(how Stocking) {
	wares, wants := s.sells.extremesIn(how), s.buys.extremesIn(how)
	if len(wares)+len(wants) == 0 {
		return
	}
	s.meet(s.vendor, how)
	if !s.ask(dialect.IsServed, s.vendor, s.player).Bool() {
		for _, ware := range s.ask(dialect.Wares, s.vendor).Rows() {
			s.sells.add(ware.At(0).Class(), Offer{Price: ware.At(1).Int(), IsRestricted: true, Best: how})
		}
		return
	}
	if len(wares) > 0 {
		for _, l := range s.openShop(s.vendor) {
			s.sells.add(l.goods.Class(), Offer{Price: l.Price, Best: how})
		}
	}
	s.sellOneOfEach(wants, how)
}

// packSize is how many items are shown to a vendor at once.
const packSize = 100

func (s *survey) sellOneOfEach(classes []*symbols.Type, how Stocking) {
	for some := range slices.Chunk(classes, packSize) {
		for _, class := range some {
			s.giveNew(class)
		}
		for _, l := range s.offerPack(s.vendor) {
			if paid := s.sell(s.vendor, l.goods); paid > 0 {
				s.buys.add(l.goods.Class(), Offer{Price: paid, Best: how})
			}
		}
	}
}
