package play

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/wire"
)

// This file has the steps that the player begins.

const (
	// A client waits this long between steps on foot, and at most maxActionDelay for the server to accept an action.
	walkDelay      = 400
	maxActionDelay = 5000
	headingMask    = 7
)

// create evaluates the expression of a give or place, where a class alone stands for a new object of it.
func (s *Stage) create(a Action) (value, error) {
	code := a.Code
	if _, isNamed := s.named(code); !isNamed && (nameText.MatchString(code) || s.classNamed(code) != nil) {
		code = "new " + code + "()"
	}
	made, err := s.evaluate(code)
	switch {
	case err != nil:
		return made, err
	case made.IsUnknown():
		s.thread.Stop("stopped because the object to " + a.Verb + " is not known")
	case !s.isEntity(made):
		return made, fmt.Errorf("%s gives neither an item nor a mobile", shortened(a.Code))
	}
	if a.Name != "" {
		s.names[a.Name] = made
	}
	return made, nil
}

func (s *Stage) give(a Action) error {
	item, err := s.create(a)
	if err != nil {
		return err
	}
	if s.isMobile(item.O) {
		return fmt.Errorf("%s is a mobile, and does not fit in a backpack; write place for give", className(item.O))
	}
	s.call(dialect.GiveItem, s.me().mobile, item)
	return nil
}

func (s *Stage) place(a Action) error {
	entity, err := s.create(a)
	if err == nil {
		s.move(entity, s.facet(), s.beside(a.At))
	}
	return err
}

// withObject has the player's client do something with the object that a step refers to.
func (s *Stage) withObject(a Action, act func(*wire.Client, *interp.Object) error) error {
	c, err := s.connection()
	if err != nil {
		return err
	}
	object, err := s.resolve(a.Ref)
	if err != nil {
		return err
	}
	return act(c, object)
}

// awaitAction lets time pass until the server would accept another action.
func (s *Stage) awaitAction() {
	if delay := s.call(dialect.ActionDelay, s.me().mobile).N; delay > 0 && delay <= maxActionDelay {
		s.clock.advance(delay)
	}
}

func (s *Stage) use(a Action) error {
	return s.withObject(a, func(c *wire.Client, object *interp.Object) error {
		s.awaitAction()
		c.DoubleClick(s.serialOf(object))
		return nil
	})
}

func (s *Stage) click(a Action) error {
	return s.withObject(a, func(c *wire.Client, object *interp.Object) error {
		c.SingleClick(s.serialOf(object))
		return nil
	})
}

func (s *Stage) look(a Action) error {
	return s.withObject(a, func(c *wire.Client, object *interp.Object) error {
		if tooltip, isSent := c.Tooltip(interp.Ref(object)); isSent {
			event := s.tooltipEvent(tooltip, object)
			isWeight := func(line Line) bool { return slices.Contains(dialect.WeightClilocs, line.Cliloc) }
			s.host.JudgeTooltip(object, slices.ContainsFunc(event.Lines, isWeight))
			s.step.Events = append(s.step.Events, event)
		}
		return nil
	})
}

func (s *Stage) menu(a Action) error {
	return s.withObject(a, func(c *wire.Client, object *interp.Object) error {
		c.OpenMenu(s.serialOf(object))
		switch {
		case a.Number == nil:
			return nil
		case c.Menu == nil:
			return fmt.Errorf("%s showed the player no context menu", a.Ref)
		case *a.Number < 0 || *a.Number >= len(c.Menu.Entries):
			return fmt.Errorf("the menu has no entry %d; it has %s", *a.Number, listEntries(s.menuEntries(*c.Menu)))
		case !c.Menu.Entries[*a.Number].Enabled:
			return fmt.Errorf("entry %d of the menu is disabled, so a player cannot pick it", *a.Number)
		}
		return c.PickMenu(*a.Number)
	})
}

func (s *Stage) close(a Action) error {
	return s.withObject(a, func(_ *wire.Client, container *interp.Object) error {
		isClosed := func(each *interp.Object) bool { return each == container }
		s.me().opened = slices.DeleteFunc(slices.Clone(s.me().opened), isClosed)
		return nil
	})
}

func (s *Stage) say(a Action) error {
	c, err := s.connection()
	if err == nil {
		c.Say(a.Text, s.client.Speech().Keywords(a.Text)...)
	}
	return err
}

// lift picks up an item, and then calls put unless the server refuses.
func (s *Stage) lift(a Action, put func(c *wire.Client, item *interp.Object)) error {
	return s.withObject(a, func(c *wire.Client, item *interp.Object) error {
		if s.isMobile(item) {
			return fmt.Errorf("%s is a mobile, and cannot be picked up", a.Ref)
		}
		s.awaitAction()
		earlier := len(c.Events())
		c.Lift(s.serialOf(item), numberOr(a.Number, s.number(item, "Amount")))
		s.wire.Pump()
		isRefusal := func(event wire.Event) bool {
			_, isRejected := event.Packet.(packet.LiftRejected)
			return isRejected
		}
		if !slices.ContainsFunc(c.Events()[earlier:], isRefusal) {
			put(c, item)
		}
		return nil
	})
}

func (s *Stage) equip(a Action) error {
	return s.lift(a, func(c *wire.Client, item *interp.Object) {
		c.Equip(s.serialOf(item), s.number(item, "Layer"), s.serialOf(s.me().mobile.O))
	})
}

func (s *Stage) drop(a Action) error {
	at, onto := packet.Point{X: -1, Y: -1}, packet.Ground
	if a.Onto == ground {
		at = s.beside(a.At)
	} else {
		receiver, err := s.resolve(a.Onto)
		if err != nil {
			return err
		}
		onto = s.serialOf(receiver)
		if a.At != nil {
			at = packet.Point{X: a.At.X, Y: a.At.Y}
		}
	}
	return s.lift(a, func(c *wire.Client, item *interp.Object) { c.Drop(s.serialOf(item), at, onto) })
}

func (s *Stage) walk(a Action) error {
	c, err := s.connection()
	if err != nil {
		return err
	}
	for range numberOr(a.Number, 1) {
		if delay := s.me().nextWalk - s.clock.now; delay > 0 {
			s.clock.advance(delay)
		}
		if s.number(s.me().mobile.O, "Direction")&headingMask != a.Heading {
			c.Walk(a.Heading)
		}
		c.Walk(a.Heading)
		s.wire.Pump()
		s.me().nextWalk = s.clock.now + walkDelay
	}
	return nil
}

func (s *Stage) attack(a Action) error {
	c, err := s.connection()
	if err != nil {
		return err
	}
	victim, err := s.resolveMobile(a.Ref)
	if err == nil {
		c.SetWarMode(true)
		c.Attack(s.serialOf(victim))
	}
	return err
}

// kill first ticks what is due, since a new creature gets some of its loot from a timer.
func (s *Stage) kill(a Action) error {
	victim, err := s.resolveMobile(a.Ref)
	if err == nil {
		s.clock.tickDue()
		s.call(dialect.KillMobile, s.me().mobile, interp.Ref(victim))
	}
	return err
}

// enumNames returns the names of one of the core's enums, by their numbers.
func (s *Stage) enumNames(enum string) (names []string) {
	if class := s.thread.Universe.Lookup(enum); class != nil {
		for name, n := range eval.EnumMembers(s.thread.Type(class)) {
			if n == int64(len(names)) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (s *Stage) useSkill(a Action) error {
	names := s.enumNames(dialect.SkillName)
	skill := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, a.Ref) })
	if skill < 0 {
		return fmt.Errorf("there is no skill %s%s", shortened(a.Ref), suggestion(a.Ref, names))
	}
	c, err := s.connection()
	if err == nil {
		c.UseSkill(skill)
	}
	return err
}

func (s *Stage) cast(a Action) error {
	c, err := s.connection()
	if err == nil {
		c.Cast(*a.Number)
	}
	return err
}
