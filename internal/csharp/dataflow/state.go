package dataflow

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

const (
	// maxSlots is how many variables and fields of structs one pass tracks at a time.
	maxSlots = 64
	// maxNesting bounds structs within structs, which need not end in code that does not compile.
	maxNesting = 8
)

// slots is a set with a bit for each tracked variable. A struct has one for each of its fields.
type slots uint64

func slotRange(first, count int) slots { return (1<<count - 1) << first }

// state is what is known at a place. The zero value is a place that cannot be reached, where all counts as assigned.
type state struct {
	isReachable bool
	unassigned  slots // on some path
}

// join is the state where two paths meet.
func join(a, b state) state {
	return state{a.isReachable || b.isReachable, a.unassigned | b.unassigned}
}

// joinAssigned is join, except that what either path assigns counts as assigned.
func joinAssigned(a, b state) state {
	if a.isReachable && b.isReachable {
		return state{true, a.unassigned & b.unassigned}
	}
	return join(a, b)
}

// after is the state when a finally block, which ends in the given state, has run.
func (s state) after(finally state) state {
	return state{s.isReachable && finally.isReachable, s.unassigned & finally.unassigned}
}

// variable is a tracked variable, or a field of one.
type variable struct {
	*bind.Variable
	first, count int
	field        *symbols.Member // nil for the whole variable
}

func (v variable) slots() slots { return slotRange(v.first, v.count) }

// declare starts to track a variable, which is unassigned.
func (c *checker) declare(v *bind.Variable) {
	count := c.width(v.Type, 0)
	if v.Name == "" || count == 0 || count > maxSlots || c.chosen != nil && !slices.Contains(c.chosen, v) {
		return
	}
	if c.top+count > maxSlots {
		c.waiting = append(c.waiting, v)
		return
	}
	made := variable{Variable: v, first: c.top, count: count}
	c.tracked, c.top = append(c.tracked, made), c.top+count
	if c.isReachable {
		c.unassigned |= made.slots()
	}
}

// release ends the scope of all but the first variables.
func (c *checker) release(kept int) {
	if kept < len(c.tracked) {
		c.tracked, c.top = c.tracked[:kept], c.tracked[kept].first
		c.unassigned &= slotRange(0, c.top)
	}
}

func (c *checker) find(v *bind.Variable) (variable, bool) {
	for _, each := range slices.Backward(c.tracked) {
		if each.Variable == v {
			return each, true
		}
	}
	return variable{}, false
}

// opaqueStructs are the library's structs that surely have a private field which is no reference.
var opaqueStructs = []string{"DateTime", "DateTimeOffset", "Guid", "Nullable", "TimeSpan"}

// isWhole reports whether a variable of a type has a single slot, which no assignment to a field fills.
func isWhole(t *symbols.Type) bool {
	return t.Kind != symbols.Struct || t.Primitive != symbols.NotPrimitive ||
		slices.Contains(opaqueStructs, t.Name) && t.IsLibrary("System", t.Name)
}

// width counts the slots of a type. One with none, such as an empty struct, is always assigned.
func (c *checker) width(t *symbols.Type, depth int) int {
	switch {
	case t == nil || t.Kind == symbols.Missing || depth > maxNesting:
		return 0
	case isWhole(t):
		return 1
	}
	count, isKnown := c.widths[t]
	if isKnown {
		return count
	}
	if c.widths == nil {
		c.widths = map[*symbols.Type]int{}
	}
	c.widths[t] = 0 // for a struct that holds itself
	if !t.IsApproximate() && t.Diagnostic() == nil {
		for _, field := range t.Fields() {
			count = min(count+c.fieldWidth(t, field, depth), maxSlots+1)
		}
	}
	c.widths[t] = count
	return count
}

func (c *checker) fieldWidth(owner *symbols.Type, field *symbols.Member, depth int) int {
	if field.IsStatic() || field.Modifiers.Has(syntax.Fixed|syntax.Ref) || field.IsPrimary {
		return 0
	}
	// The compiler ignores the hidden references in a struct of another assembly, which any other file may be.
	isHidden := !field.Modifiers.Has(syntax.Public) && field.Part.Unit != c.part.Unit
	t := symbols.Ref{Member: field, In: owner}.Result()
	if isHidden && !t.IsValue() {
		return 0
	}
	return c.width(t, depth+1)
}

// fields lists the parts of a tracked struct.
func (c *checker) fields(v variable, t *symbols.Type) (parts []variable) {
	if isWhole(t) {
		return nil
	}
	first := v.first
	for _, field := range t.Fields() {
		if count := c.fieldWidth(t, field, 0); count > 0 {
			parts = append(parts, variable{v.Variable, first, count, field})
			first += count
		}
	}
	return parts
}

// place returns the tracked storage that an expression names. It has no slots if it is a field that is not tracked.
func (c *checker) place(x bind.Expr) (variable, bool) {
	switch x := x.(type) {
	case *bind.Local:
		return c.find(x.Var)
	case *bind.Deref:
		if local, isLocal := x.X.(*bind.Local); isLocal && isOut(local.Var) {
			return c.find(local.Var)
		}
	case *bind.Field:
		return c.placeWithin(x.X, x.Field.Member)
	case *bind.Property:
		// A struct's constructor reads and writes the fields behind its own automatic properties.
		local, isLocal := x.X.(*bind.Local)
		if isLocal && local.Var == local.Var.Owner.This && x.Property.Backing != nil {
			return c.placeWithin(x.X, x.Property.Backing)
		}
	}
	return variable{}, false
}

func (c *checker) placeWithin(holder bind.Expr, field *symbols.Member) (variable, bool) {
	if holder == nil || holder.Type() == nil || holder.Type().Kind != symbols.Struct {
		return variable{}, false
	}
	whole, isTracked := c.place(holder)
	if !isTracked {
		return whole, false
	}
	for _, part := range c.fields(whole, holder.Type()) {
		if part.field == field && whole.count > 0 {
			return part, true
		}
	}
	return variable{Variable: whole.Variable}, true
}

func isOut(v *bind.Variable) bool {
	i := slices.Index(v.Owner.Params, v)
	return i >= 0 && v.Owner.Signature()[i].Modifiers.Has(syntax.Out)
}

// reading is a variable or field that was reported as read too early. The compiler says so once.
type reading struct {
	variable *bind.Variable
	field    *symbols.Member
}

// read checks that storage is assigned.
func (c *checker) read(v variable, where syntax.Node) {
	missing := c.unassigned & v.slots()
	if missing == 0 {
		return
	}
	if v.first < c.captured {
		c.reads |= missing
		return
	}
	key := reading{v.Variable, v.field}
	if c.reported[key] {
		return
	}
	if c.reported == nil {
		c.reported = map[reading]bool{}
	}
	c.reported[key] = true
	c.reportRead(v, where)
}

func (c *checker) reportRead(v variable, where syntax.Node) {
	const format = "%s %s may be read here before it is assigned"
	isThis := v.Variable == v.Owner.This
	switch {
	case v.field == nil && isThis:
		c.report(errUnassignedThis, c.wordAt(where), "this", "the struct is used before all its fields are assigned")
	case v.field == nil && isOut(v.Variable):
		c.report(errUnassignedOut, where, v.Name, format, "the out parameter", v.Name)
	case v.field == nil:
		c.report(errUnassignedLocal, where, v.Name, format, "the local variable", v.Name)
	case isThis && v.field.Parent != nil && v.field.Parent.Kind == symbols.Property:
		c.report(errOwnPropertyUnset, where, v.field.Name, format, "the property", v.field.Name)
	case isThis:
		c.report(errOwnFieldUnset, where, v.field.Name, format, "the field", v.field.Name)
	default:
		c.report(errUnassignedField, where, v.field.Name, format, "the field", v.field.Name)
	}
}

// wordAt returns the word with which a node starts. An implied this has no text, and starts where its member does.
func (c *checker) wordAt(node syntax.Node) syntax.Extent {
	text, start := c.part.Unit.Source.File().Text, node.Range().Start
	end := start
	for int(end) < len(text) && isWordByte(text[end]) {
		end++
	}
	return syntax.Extent{Start: start, End: end}
}

func isWordByte(b byte) bool {
	return b == '_' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}
