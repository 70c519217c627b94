package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

const (
	maxTimersListed = 100
	harmfulCursor   = 1
)

// refs has what a step calls each object.
type refs map[*interp.Object]string

// allRefs prefers a name, and then a class, since a serial may shift when a step or script is edited.
func (s *Stage) allRefs() refs {
	all := refs{}
	objects := s.inSight()
	for i, ref := range numbered(mapped(objects, className)) {
		if _, isName := s.named(ref); !isName && ref != none && ref != ground {
			all[objects[i]] = ref
		}
	}
	for _, name := range s.allNames() {
		v, _ := s.named(name)
		all[v.O] = name
	}
	return all
}

// try runs work that reads an object. One whose getter throws is shown as far as it was read.
func (s *Stage) try(work func()) { s.thread.Try(work) }

func (s *Stage) objectOf(o *interp.Object, known refs) Object {
	serial := s.serialOf(o)
	object := Object{
		Ref: cmp.Or(known[o], fmt.Sprintf("0x%X", serial)), Serial: serial, Class: o.Type.Symbol.FullName(),
		Name: className(o), IsMobile: s.isMobile(o), Amount: 1,
	}
	s.try(func() {
		at := s.pointOf(o)
		object.X, object.Y, object.Z = at.X, at.Y, at.Z
		object.Art, object.Hue = s.artOf(o), s.number(o, "Hue")
		if object.IsMobile {
			object.Facing = s.number(o, "Direction") & headingMask
			object.Hits, object.HitsMax = s.number(o, "Hits"), s.number(o, "HitsMax")
			object.IsFemale = s.read(o, "Female").Bool()
			object.Worn = s.objectsOf(s.worn(o), known)
		} else {
			object.Amount, object.Layer = s.number(o, "Amount"), s.number(o, "Layer")
			object.Name = cmp.Or(s.host.Localize(s.number(o, "LabelNumber"), ""), object.Name)
		}
		object.Name = cmp.Or(eval.PlainText(s.read(o, "Name")), object.Name)
	})
	return object
}

func (s *Stage) objectsOf(objects []*interp.Object, known refs) []Object {
	listed := objects[:min(len(objects), maxListed)]
	return mapped(listed, func(o *interp.Object) Object { return s.objectOf(o, known) })
}

// fillScene writes what the player has before them. Its lists are never nil, even if a script keeps it from its end.
func (s *Stage) fillScene(scene *Scene) {
	*scene = Scene{
		Player:  Player{Accesses: s.enumNames(dialect.AccessLevel), Stats: []Number{}, Skills: []Number{}},
		Players: s.playerNames(), Names: slices.Sorted(maps.Keys(s.names)), Gumps: []OpenGump{},
		Containers: []Container{}, Nearby: []Object{}, Timers: s.pendingTimers(),
	}
	known := refs{}
	s.try(func() { known = s.allRefs() })
	s.try(func() { s.addScreen(scene, known) })
	s.try(func() { s.addPlayerTo(&scene.Player, known) })
	s.try(func() { scene.Nearby = s.objectsOf(s.nearby(), known) })
	for _, open := range s.openContainers() {
		container := Container{Object: s.objectOf(open, known), Items: s.objectsOf(s.contents(open), known)}
		s.try(func() { container.GumpID = eval.Get(s.thread, open, "GumpID").Int() })
		scene.Containers = append(scene.Containers, container)
	}
}

func (s *Stage) addScreen(scene *Scene, known refs) {
	c := s.me().client
	if !c.IsConnected() {
		return
	}
	for i, ref := range GumpRefs(c.Gumps) {
		sent := c.Gumps[i].Packet.(packet.Gump)
		if i == len(c.Gumps)-1 {
			ref = ""
		}
		open := OpenGump{Class: c.Gumps[i].Class, Ref: ref, Serial: sent.Serial, Layout: sent.Layout}
		scene.Gumps = append(scene.Gumps, open)
	}
	scene.HasPrompt = c.Prompt != nil
	if c.Cursor != nil {
		scene.Cursor = &Cursor{AllowsGround: c.Cursor.AllowsGround, IsHarmful: c.Cursor.Flags == harmfulCursor}
	}
	if c.OldMenu != nil {
		scene.Question = &Menu{Text: c.OldMenu.Question, Entries: answersOf(*c.OldMenu)}
	}
	if c.Shop != nil {
		scene.Shop = &Shop{Verb: "buy", Offers: s.offersOf(c.Shop.Offers)}
		if c.Shop.IsSelling {
			scene.Shop.Verb = "sell"
		}
	}
	// A client closes a context menu at the player's next action.
	isMenu := func(event Event) bool { return event.Type == MenuEvent }
	if c.Menu != nil && slices.ContainsFunc(s.me().heard, isMenu) {
		if owner := s.entity(c.Menu.Serial); owner != nil {
			scene.Menu = &Menu{Ref: s.objectOf(owner, known).Ref, Entries: s.menuEntries(*c.Menu)}
		}
	}
}

func (s *Stage) addPlayerTo(p *Player, known refs) {
	mobile := s.me().mobile.O
	p.Object = s.objectOf(mobile, known)
	p.IsConnected = s.me().client.IsConnected()
	p.Facet = s.textOf(s.facet())
	if access := s.number(mobile, "AccessLevel"); access >= 0 && access < len(p.Accesses) {
		p.Access = p.Accesses[access]
	}
	p.Stats = s.stats()
	p.Skills = s.skills()
}

func (s *Stage) stats() []Number {
	stats := []Number{}
	for _, name := range dialect.PlayerStats {
		if ref, isFound := s.mobile.Inherited(name); isFound {
			n := float64(s.number(s.me().mobile.O, name))
			stats = append(stats, Number{Name: name, Value: n, Code: "me." + name, IsFixed: ref.Setter == nil})
		}
	}
	return stats
}

func (s *Stage) skills() []Number {
	skills := []Number{}
	bases := s.call(dialect.SkillBases, s.me().mobile)
	for i, name := range s.enumNames(dialect.SkillName) {
		if eval.IsObject(bases) && i < bases.O.Len() {
			base := bases.O.At(i)
			if !eval.IsFinite(base) {
				base = value{}
			}
			code := "me.Skills[SkillName." + name + "].Base"
			skills = append(skills, Number{Name: name, Value: base.Float(), Code: code})
		}
	}
	return skills
}

// pendingTimers lists the soonest timers. Those of start-up give way to those that steps started.
func (s *Stage) pendingTimers() []Timer {
	c := s.clock
	c.prune()
	timers := []Timer{}
	listed := map[bool]int{}
	for _, each := range c.schedule {
		listed[each.fromStartup]++
		if listed[each.fromStartup] > maxTimersListed {
			continue
		}
		timer := Timer{Name: "a step's own code", Due: float64(each.due-c.now) / 1000, FromStartup: each.fromStartup}
		if s.call(dialect.TimerCount, interp.Ref(each.timer)).N != 1 {
			timer.Interval = float64(c.period(each.timer)) / 1000
		}
		if callback := c.callbackOf(each.timer); callback != nil {
			timer.Name = callback.Owner.Name + "." + callback.Name
			if outer := callback.Owner.Outer; outer != nil {
				timer.Name = outer.Name + "." + timer.Name
			}
			timer.Location = locationOf(callback)
		}
		timers = append(timers, timer)
	}
	return timers
}
