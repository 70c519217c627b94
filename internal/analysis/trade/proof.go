package trade

import (
	"cmp"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// Loop is a plan as the stand-in player carried it out.
type Loop struct {
	Class string
	Steps []Step // the last is the sale
	// Cost is the gold that one round takes on average, with failed crafts and the wear of tools.
	Cost float64
	Pay  int
	// Obstacle says why the player could not get to the end. It is empty if they did.
	Obstacle string
	Certainty
}

// IsProven reports whether the player surely ended with more gold than they began with.
func (l *Loop) IsProven() bool { return l.Obstacle == "" && l.Exact && float64(l.Pay) > l.Cost }

// IsInDoubt reports whether the plan may work for a real player, although it is not proven.
func (l *Loop) IsInDoubt() bool { return !l.Exact || l.Obstacle != "" }

// Verb is what a step does.
type Verb string

// The verbs.
const (
	Buying   Verb = "Buy"
	Crafting Verb = "Craft"
	Selling  Verb = "Sell"
)

// Step is one deal or craft of a loop.
type Step struct {
	Verb   Verb
	Class  string
	Amount int
	With   string // the vendor or craft system
	Gold   int    // for all of the amount
	Terms  string
	src.Location
}

func (s Step) String() string {
	what, with := fmt.Sprint(s.Amount, " ", dialect.ShortName(s.Class)), dialect.ShortName(s.With)
	text := map[Verb]string{
		Buying:   fmt.Sprintf("Buy %s from %s for %d gold", what, with, s.Gold),
		Crafting: fmt.Sprintf("Craft %s with %s", what, with),
		Selling:  fmt.Sprintf("Sell %s to %s for %d gold", what, with, s.Gold),
	}[s.Verb]
	if s.Terms != "" {
		text += " (" + s.Terms + ")"
	}
	return text
}

// Prover tries plans on one version of a shard. They run much the same code, which it looks into only once.
// Its zero value is ready.
type Prover struct {
	coverage sim.Coverage
	lines    map[string]typeLines // by class
}

// Prove has a new player carry out a plan. The loop's Uses include those of the plans before it.
func (prover *Prover) Prove(runner Runner, plan Plan) (*Loop, error) {
	var p *proof
	certainty, err := runner.run(dialect.Mobile, &prover.coverage, func(m *market) error {
		p = &proof{market: m, Prover: prover, loop: Loop{Class: plan.Goods.Class}, chance: 1}
		if item := p.acquire(plan.Goods, 1); p.canGoOn() {
			p.sellTo(plan.Buyer, item)
		}
		p.loop.Cost /= p.chance
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, step := range p.loop.Steps {
		certainty.Uses = append(certainty.Uses, model.FileKey(step.File))
	}
	p.loop.Certainty = certainty
	return &p.loop, nil
}

type proof struct {
	*market
	*Prover
	loop   Loop
	chance float64 // that every craft succeeds
	shop   shop    // the last one, less what has been bought there
}

type shop struct {
	with   string
	how    Stocking
	vendor sim.Answer
	lines  []line
}

func (s shop) cheapest(class *symbols.Type) (best *line) {
	for i, l := range s.lines {
		if l.goods.Class() == class && l.Amount > 0 && (best == nil || l.Price < best.Price) {
			best = &s.lines[i]
		}
	}
	return best
}

func (p *proof) canGoOn() bool { return !p.hasFailed && p.loop.Obstacle == "" }

func (p *proof) stop(format, class string) {
	p.loop.Obstacle = cmp.Or(p.loop.Obstacle, fmt.Sprintf(format, dialect.ShortName(class)))
}

// class returns a type of the shard. An older version may lack it.
func (p *proof) class(name string) *symbols.Type {
	found := p.View.Lookup(name)
	if found == nil {
		p.stop("there is no %s", name)
		p.hasFailed = true
	}
	return found
}

// acquire gets an amount of some goods into the backpack, and returns one such item.
func (p *proof) acquire(goods Goods, amount int) sim.Answer {
	class := p.class(goods.Class)
	for left := amount; left > 0 && p.canGoOn(); {
		if goods.Seller != nil {
			left -= p.buy(*goods.Seller, class, left)
		} else {
			p.craft(goods)
			left--
		}
	}
	item := p.ask(dialect.FindGoods, p.player, class)
	if item.IsNothing() && amount > 0 {
		p.stop("the player did not get the %s", goods.Class)
	}
	return item
}

func (p *proof) newVendor(deal Deal) (vendor sim.Answer) {
	vendor = p.ask(dialect.NewObject, p.class(deal.Vendor))
	p.meet(vendor, deal.Best)
	return vendor
}

// buy takes what a vendor has of an amount, and returns how many that is.
func (p *proof) buy(deal Deal, class *symbols.Type, wanted int) (amount int) {
	if p.shop.with != deal.Vendor || p.shop.how != deal.Best || p.shop.cheapest(class) == nil {
		vendor := p.newVendor(deal)
		p.shop = shop{deal.Vendor, deal.Best, vendor, p.openShop(vendor)}
	}
	vendor, cheapest := p.shop.vendor, p.shop.cheapest(class)
	if cheapest == nil {
		p.stop("%s did not offer it", deal.Vendor)
		return 0
	}
	amount = min(wanted, cheapest.Amount)
	p.shop.lines = slices.DeleteFunc(slices.Clone(p.shop.lines), func(l line) bool { return l.goods.Class() == class })
	spent := p.ask(dialect.Buy, vendor, p.player, cheapest.goods, amount, cheapest.Price*amount).Int()
	p.ask(dialect.FindGoods, p.player, class)
	p.loop.Cost += float64(spent)
	table := p.ask(dialect.TableClasses, vendor, class).At(0).Class()
	at := p.locate(class, true, table, vendor.Class())
	p.addStep(Step{Buying, deal.Class, amount, deal.Vendor, spent, deal.Terms(), at})
	return amount
}

func (p *proof) craft(goods Goods) {
	// A recipe may use up all of a resource that it finds, so what is bought comes last.
	for _, isBought := range []bool{false, true} {
		for _, part := range goods.Parts {
			if (part.Seller != nil) == isBought {
				p.acquire(part.Goods, part.Amount)
			}
		}
	}
	recipe := goods.Recipe
	systemClass, tool := p.class(recipe.System), p.giveNew(p.class(goods.Tool))
	if !p.canGoOn() {
		return
	}
	system := p.ask(dialect.CraftSystemOf, systemClass)
	craftItem := p.ask(dialect.RecipeOf, system, recipe.Number, p.class(recipe.Class))
	if craftItem.IsNothing() {
		p.stop("there is no recipe for %s", recipe.Class)
		return
	}
	p.ask(dialect.PrepareCrafter, p.player)
	p.ask(dialect.GiveSpellbooks, p.player)
	var chance float64
	p.dice.with(sim.FixedDice(0), func() { chance = p.ask(dialect.Craft, p.player, system, craftItem, tool).Float() })
	if chance <= 0 {
		p.stop("%s takes more than 100 in a skill", recipe.Class)
		return
	}
	p.chance *= chance
	p.loop.Cost += goods.Wear
	at := p.locate(p.class(goods.Class), false, systemClass)
	p.addStep(Step{Crafting, goods.Class, 1, recipe.System, 0, termsOf(recipe, chance), at})
}

func termsOf(recipe *Recipe, chance float64) string {
	var terms []string
	for _, skill := range recipe.Skills {
		terms = append(terms, fmt.Sprintf("%s %.4g", skill.Skill, max(skill.Min, 0)))
	}
	text := "needs " + list(append(terms, recipe.Needs...))
	if chance < 1 {
		text += fmt.Sprintf("; works %.0f%% of the time at 100", 100*chance)
	}
	return text
}

func (p *proof) sellTo(deal Deal, item sim.Answer) {
	vendor := p.newVendor(deal)
	isItem := func(l line) bool { return l.goods.Value().IsSameObject(item.Value()) }
	if slices.ContainsFunc(p.offerPack(vendor), isItem) {
		p.loop.Pay = p.sell(vendor, item)
	}
	table := p.ask(dialect.TableClasses, vendor, item.Class()).At(1).Class()
	at := p.locate(item.Class(), false, table, vendor.Class())
	p.addStep(Step{Selling, deal.Class, 1, deal.Vendor, p.loop.Pay, deal.Terms(), at})
}

// addStep adds a step, or adds it to an earlier one like it.
func (p *proof) addStep(step Step) {
	for i, earlier := range p.loop.Steps {
		if earlier.Verb == step.Verb && earlier.Class == step.Class && earlier.With == step.With {
			p.loop.Steps[i].Amount += step.Amount
			p.loop.Steps[i].Gold += step.Gold
			return
		}
	}
	p.loop.Steps = append(p.loop.Steps, step)
}
