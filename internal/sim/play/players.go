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

const (
	firstPlayer = "Tester"
	maxPlayers  = 100
	// A facet is searched for open ground at the points of a grid with this many rows and columns.
	searchGrid = 16
)

// enter makes a player and connects them. The first stands on open ground, and the others to the south of me.
func (s *Stage) enter(name string) {
	t := s.thread
	mobile := s.call(dialect.NewPlayer, t.NewString(name))
	if !eval.IsObject(mobile) {
		t.Stop("no player could be made")
	}
	s.call(dialect.GiveAccount, mobile, t.NewString(name))
	var client *wire.Client
	if s.needsLogin {
		client = s.wire.Connect(mobile)
		s.raiseLogin(mobile)
	}
	if len(s.players) == 0 {
		facet, at := s.openGround(s.facets())
		s.move(mobile, facet, at)
	} else {
		s.move(mobile, s.facet(), s.beside(&Offset{0, 1}))
	}
	if client == nil {
		client = s.wire.Connect(mobile)
	}
	s.names[name] = mobile
	s.players = append(s.players, player{name: name, mobile: mobile, client: client})
}

// raiseLogin tells each handler of Login of a player who is in no facet yet.
func (s *Stage) raiseLogin(mobile value) {
	t := s.thread
	t.Note("Login was raised first, since the scripts throw when a player enters the world without it")
	handlers, _ := eval.EventHandlers(t, dialect.LoginEvent)
	for _, handler := range handlers.InvocationList() {
		args := s.call(dialect.NewLoginArgs, mobile)
		thrown := t.Try(func() { t.Invoke(t.NewDelegate(handlers.O.Type, handler), args) })
		if thrown != nil {
			t.MarkInexactAt(eval.ThrowSite(thrown), "a handler of Login threw "+eval.Describe(t, thrown).Type)
		}
	}
}

func (s *Stage) facet() value { return s.read(s.me().mobile.O, "Map") }

func (s *Stage) move(entity, facet value, to packet.Point) {
	s.call(dialect.MoveEntity, entity, facet, interp.Int(to.X), interp.Int(to.Y), interp.Int(to.Z))
}

// facets lists the shard's facets, the best one to start on first.
func (s *Stage) facets() []value {
	facets := s.call(dialect.FacetsToTry)
	if !eval.IsObject(facets) || facets.O.Len() == 0 {
		s.thread.Stop("the shard has no facet")
	}
	return s.thread.Elements(facets.O)
}

// openGround searches each of some facets from its middle. Failing that, it gives the middle of the first.
func (s *Stage) openGround(facets []value) (facet value, at packet.Point) {
	t := s.thread
	pointAt := func(facet value, place int) packet.Point {
		column, row := (place+searchGrid/2)%searchGrid, (place/searchGrid+searchGrid/2)%searchGrid
		x := eval.Get(t, facet.O, "Width").Int() * (2*column + 1) / (2 * searchGrid)
		y := eval.Get(t, facet.O, "Height").Int() * (2*row + 1) / (2 * searchGrid)
		return packet.Point{X: x, Y: y, Z: s.call(dialect.GroundHeight, facet, interp.Int(x), interp.Int(y)).Int()}
	}
	for _, facet := range facets {
		for place := range searchGrid * searchGrid {
			at := pointAt(facet, place)
			if s.call(dialect.IsOpenGround, facet, interp.Int(at.X), interp.Int(at.Y)).Bool() {
				return facet, at
			}
		}
	}
	t.Note("no open ground outside every region was found, so the player stands in the middle of a facet")
	return facets[0], pointAt(facets[0], 0)
}

// beside returns a place near the player, by default the tile to the east. It is on the ground if the player is.
func (s *Stage) beside(offset *Offset) packet.Point {
	if offset == nil {
		offset = &Offset{1, 0}
	}
	from, facet := s.pointOf(s.me().mobile.O), s.facet()
	to := packet.Point{X: from.X + offset.X, Y: from.Y + offset.Y, Z: from.Z}
	heightAt := func(p packet.Point) int {
		return s.call(dialect.GroundHeight, facet, interp.Int(p.X), interp.Int(p.Y)).Int()
	}
	if eval.IsObject(facet) && heightAt(from) == from.Z {
		to.Z = heightAt(to)
	}
	return to
}

// connection returns the client of me, if it is connected.
func (s *Stage) connection() (*wire.Client, error) {
	if !s.me().client.IsConnected() {
		return nil, fmt.Errorf("%s is not connected; the step login connects again", s.me().name)
	}
	return s.me().client, nil
}

func (s *Stage) playerNames() []string {
	return mapped(s.players, func(each player) string { return each.name })
}

func (s *Stage) playerNamed(name string) int {
	return slices.IndexFunc(s.players, func(each player) bool { return strings.EqualFold(each.name, name) })
}

func (s *Stage) addPlayer(a Action) error {
	switch {
	case s.playerNamed(a.Name) >= 0:
		return fmt.Errorf("there is a player %s already; the step as %[1]s makes them me", a.Name)
	case len(s.players) == maxPlayers:
		return fmt.Errorf("a playthrough has at most %d players", maxPlayers)
	}
	s.enter(a.Name)
	return nil
}

func (s *Stage) becomePlayer(a Action) error {
	at := s.playerNamed(a.Ref)
	if a.Ref == me { // whoever writes that wants to be the first player again
		at = 0
	}
	if at < 0 {
		const message = "there is no player %s; the step player %[1]s adds one, and the players so far are %s"
		return fmt.Errorf(message, shortened(a.Ref), strings.Join(s.playerNames(), ", "))
	}
	s.current = at
	return nil
}

func (s *Stage) logIn(Action) error {
	p := s.me()
	if !p.client.IsConnected() {
		p.client, p.opened = s.wire.Connect(p.mobile), nil
	}
	s.call(dialect.LogIn, p.mobile)
	return nil
}

func (s *Stage) logOut(Action) error {
	c, err := s.connection()
	if err == nil {
		c.Disconnect()
	}
	return err
}

func (s *Stage) wait(a Action) error {
	if s.clock.now+a.Wait > maxClock {
		return errTooLate
	}
	s.clock.advance(a.Wait)
	return nil
}
