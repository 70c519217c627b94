package interp

import "artificers-scrollwork/internal/csharp/bind"

// A long method has dozens of locals, and most calls of it leave early. So a call clears only those that might be read
// before they are written. C#'s own rules do not settle that: a struct is filled field by field, and an unknown or
// forced condition takes ways that no real run does.

// assignments tracks the locals that are sure to have been written where the code being compiled runs.
type assignments struct {
	bySlot    []*bind.Variable
	order     []int // of their slots
	hasLabels bool  // a goto may pass over any assignment
}

func (a *assignments) add(v *bind.Variable) {
	if a.bySlot[v.Slot] != v {
		a.bySlot[v.Slot] = v
		a.order = append(a.order, v.Slot)
	}
}

// maybe compiles code that need not have run, or run to its end, when what follows it does.
func (c *compiler) maybe(code func()) {
	before := len(c.assigned.order)
	code()
	for _, slot := range c.assigned.order[before:] {
		c.assigned.bySlot[slot] = nil
	}
	c.assigned.order = c.assigned.order[:before]
}

func (c *compiler) noteUse(v *bind.Variable) {
	if v.Slot < c.argc || c.assigned.bySlot[v.Slot] == v {
		return
	}
	used := register(2 * v.Slot)
	if c.endUnset == 0 {
		c.firstUnset = used
	}
	c.firstUnset, c.endUnset = min(c.firstUnset, used), max(c.endUnset, used+2)
}
