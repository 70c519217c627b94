package trade

import (
	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// market is a run in which the stand-in player trades.
type market struct {
	*sim.Run
	dice   *dice
	player sim.Answer
	// hasFailed is set once the shard's code has thrown or passed its budget. Nothing runs after that.
	hasFailed bool
}

// Stocking is one way in which a vendor's tables can come out.
type Stocking struct {
	Facet string  `json:"facet"`
	Dice  float64 `json:"dice" doc:"where in its range each random draw fell, from 0 to 1"`
}

func (m *market) ask(code *dialect.Snippet, args ...any) sim.Answer {
	if m.hasFailed {
		return sim.Answer{}
	}
	answer, isComplete := m.Ask(code, args...)
	m.hasFailed = !isComplete
	return answer
}

// restock has a vendor make its tables, and reports whether that drew at random.
func (m *market) restock(vendor sim.Answer, how Stocking) (isRandom bool) {
	return m.dice.with(sim.FixedDice(how.Dice), func() { m.ask(dialect.Restock, vendor) })
}

// meet takes a vendor and the player to a facet, and has the vendor make its tables there.
func (m *market) meet(vendor sim.Answer, how Stocking) {
	if m.player.IsNothing() && !m.hasFailed {
		player, isComplete := m.Player()
		m.hasFailed = !isComplete
		m.player = m.ask(dialect.PrepareCustomer, player)
	}
	m.ask(dialect.PlaceOnFacet, vendor, how.Facet)
	m.ask(dialect.PlaceOnFacet, m.player, how.Facet)
	m.restock(vendor, how)
}

// line is a line of a vendor's list, with the object that it shows.
type line struct {
	packet.Offer
	goods sim.Answer
}

func (m *market) takeLines() (lines []line) {
	for _, offer := range m.TakeOffers() {
		if goods := m.ask(dialect.EntityBySerial, int(offer.Serial)); !goods.IsNothing() {
			lines = append(lines, line{offer, goods})
		}
	}
	return lines
}

// openShop returns what a vendor shows the player.
func (m *market) openShop(vendor sim.Answer) []line {
	m.ask(dialect.OpenShop, vendor, m.player)
	return m.takeLines()
}

// offerPack returns those of the things in the backpack that a vendor will buy, and empties the backpack.
func (m *market) offerPack(vendor sim.Answer) []line {
	m.ask(dialect.OfferItems, vendor, m.player)
	return m.takeLines()
}

// sell returns the gold that a vendor pays for one of an item.
func (m *market) sell(vendor, item sim.Answer) int {
	defer m.TakeOffers()
	return m.ask(dialect.Sell, vendor, m.player, item).Int()
}

// giveNew puts a new item of a class in the backpack, if one can be made.
func (m *market) giveNew(class *symbols.Type) sim.Answer {
	return m.ask(dialect.PutInPack, m.player, m.ask(dialect.TryNewObject, class))
}
