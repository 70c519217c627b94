package asset

import (
	"slices"
)

// Poses is the setting that says which way a website's creature pictures face.
type Poses struct {
	Player   int `json:"player"`   // the direction of the bodies that players can have
	Creature int `json:"creature"` // of every other body
}

// DefaultPoses shows players head-on and everything else in three-quarter view.
var DefaultPoses = Poses{Player: HeadOn, Creature: ThreeQuarter}

// Check refuses a direction that does not exist.
func (p Poses) Check() error {
	if min(p.Player, p.Creature) < 0 || max(p.Player, p.Creature) >= Directions {
		return invalidRequestf("a direction is from 0 to %d", Directions-1)
	}
	return nil
}

// Portrait asks for a body in the direction that the setting gives it.
func (p Poses) Portrait(body int, playerBodies []int) Request {
	r := NewRequest(Body, body)
	r.Direction = p.Creature
	if slices.Contains(playerBodies, body) {
		r.Direction = p.Player
	}
	return r
}
