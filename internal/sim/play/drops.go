package play

import (
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// Drop is one item, or one pile, that a kill left.
type Drop struct {
	Class  string
	Amount int
	IsGold bool
	Look
	At src.Location // the line that made it
}

// Look is what a list needs to show an item.
type Look struct {
	Name  string `json:"name" doc:"as the game shows it; empty if that takes a client"`
	Art   int    `json:"art"`
	Hue   int    `json:"hue"`
	Label int    `json:"label" doc:"the cliloc that names an item with no name"`
}

// makers remembers which line made each item of a kill.
type makers struct {
	stage      *Stage
	creature   *symbols.Type
	item, gold *interp.Type
	sites      map[*interp.Object]interp.Site
	isOwn      map[*interp.Func]bool
	classes    map[*symbols.Type]bool // of the items of all kills
	listener   func(*interp.Type)     // is told of each item too, if set
}

func newMakers(s *Stage, creature *symbols.Type) *makers {
	m := &makers{
		stage: s, creature: creature, item: s.thread.Type(s.item),
		sites: map[*interp.Object]interp.Site{}, isOwn: map[*interp.Func]bool{}, classes: map[*symbols.Type]bool{},
	}
	if gold := s.thread.Universe.Lookup(dialect.Gold); gold != nil {
		m.gold = s.thread.Type(gold)
	}
	return m
}

func (m *makers) reset() { clear(m.sites) }

// add is told of every new object.
func (m *makers) add(o *interp.Object) {
	if !o.Type.Is(m.item) {
		return
	}
	m.sites[o], m.classes[o.Type.Symbol] = m.site(), true
	if m.listener != nil {
		m.listener(o.Type)
	}
}

// site picks the call in progress that a reader would blame for a new item: the innermost in the creature's own code,
// unless that only passes the call on to its base class. Failing that, it is the innermost in any script,
// passing over a class that makes whatever type it is handed.
func (m *makers) site() interp.Site {
	t := m.stage.thread
	var innermost, outside, callee interp.Site
	isReflected := !t.Caller(0).IsSource()
	for skip := range t.Depth() {
		site := t.Caller(skip)
		if !site.IsSource() || site.Func.Member == nil {
			continue
		}
		if m.isOwnCode(site.Func) && !passesOn(site.Func, callee.Func) {
			return site
		}
		if innermost.Func == nil {
			innermost = site
		}
		if outside.Func == nil && (!isReflected || site.Func.Owner != innermost.Func.Owner) {
			outside = site
		}
		callee = site
	}
	if outside.Func == nil {
		return innermost
	}
	return outside
}

func (m *makers) isOwnCode(f *interp.Func) bool {
	isOwn, isKnown := m.isOwn[f]
	if !isKnown {
		isOwn = dialect.IsOwnCode(f.Member, m.creature)
		m.isOwn[f] = isOwn
	}
	return isOwn
}

func passesOn(caller, callee *interp.Func) bool {
	return callee != nil && caller.Name == callee.Name && caller.Owner.DerivesFrom(callee.Owner)
}

func (m *makers) dropsOf(items []*interp.Object) []Drop {
	s := m.stage
	return mapped(items, func(o *interp.Object) Drop {
		amount := s.read(o, "Amount")
		if amount.IsUnknown() {
			s.thread.MarkInexactAt(m.sites[o], "the amount of "+className(o)+" is not known")
		}
		drop := Drop{
			Class: o.Type.Symbol.FullName(), Amount: amount.Int(), IsGold: m.gold != nil && o.Type.Is(m.gold),
			At: m.sites[o].Span().Location(),
		}
		s.thread.Unnoted(func() { s.try(func() { s.readLook(o, &drop.Look) }) })
		return drop
	})
}

// Unreached lists the items that the creature's own code makes at its death, but that no kill of this hunt has made.
func (h *Hunt) Unreached() (drops []Drop) {
	for class := h.Class; class != nil; class = class.Base() {
		for _, name := range dialect.DeathHandlers {
			for _, handler := range class.Def.Named(name) {
				if handler.Kind == symbols.Method && dialect.IsOwnCode(handler, h.Class) && h.hasRun(handler) {
					drops = append(drops, h.unmadeIn(handler)...)
				}
			}
		}
	}
	return drops
}

func (h *Hunt) hasRun(m *symbols.Member) bool { return slices.Contains(h.ran.Members, m) }

func (h *Hunt) unmadeIn(handler *symbols.Member) (drops []Drop) {
	bind.Walk(h.stage.thread.Binder.Member(handler).Body, func(node syntax.Node) bool {
		if made, isNew := node.(*bind.New); isNew && dialect.IsItem(made.T) && !h.makers.classes[made.T] {
			drops = append(drops, Drop{Class: made.T.FullName(), At: handler.Part.At(made.Start).Location()})
		}
		return true
	})
	return drops
}

func (s *Stage) readLook(o *interp.Object, look *Look) {
	look.Art, look.Hue, look.Label = s.artOf(o), s.number(o, "Hue"), s.number(o, "LabelNumber")
	if name := s.read(o, "Name"); eval.IsObject(name) && !eval.IsUnknownText(name) {
		look.Name = eval.PlainText(name)
	}
}
