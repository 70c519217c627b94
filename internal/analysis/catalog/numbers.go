package catalog

// An id often waits in a table or a field before it is drawn. So a file's code is read for everything that is stored
// anywhere, and each expression that reaches the client is then followed back through those stores to its constants.

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// slot is somewhere that a number, or a collection of them, is kept: a local variable, a field, a property,
// a method's result, or with a parameter from 1, that parameter.
type slot struct {
	local     *bind.Variable
	member    *symbols.Member
	parameter int
}

// operand is an expression, with the declaration that it is in.
type operand struct {
	x    bind.Expr
	part *symbols.Part
}

// sink is an operand that reaches the client.
type sink struct {
	operand
	role dialect.Role
}

type numberFlow struct {
	view   *model.View
	assets *dialect.Assets
	file   string

	stores   map[slot][]operand
	sinks    []sink
	isLoaded map[*symbols.Member]bool // tables of other files
}

func newNumberFlow(view *model.View, assets *dialect.Assets, file string) *numberFlow {
	return &numberFlow{
		view: view, assets: assets, file: file, stores: map[slot][]operand{}, isLoaded: map[*symbols.Member]bool{},
	}
}

func (f *numberFlow) visit(fn *bind.Function, node syntax.Node) {
	f.noteStores(fn, node)
	f.assets.VisitLikelyIDs(fn, node, func(x bind.Expr, role dialect.Role) {
		if role.Kind.IsViewable() || role.Kind == dialect.SoundID {
			f.sinks = append(f.sinks, sink{operand{x, fn.Part}, role})
		}
	})
}

func (f *numberFlow) noteStores(fn *bind.Function, node syntax.Node) {
	keep := func(in slot, x bind.Expr) {
		if in != (slot{}) && x != nil {
			f.stores[in] = append(f.stores[in], operand{x, fn.Part})
		}
	}
	switch n := node.(type) {
	case *bind.Assign:
		keep(slotOf(n.Target), n.Value)
	case *bind.Return:
		if fn.Parent == nil && fn.Member != nil {
			keep(slot{member: cmp.Or(fn.Member.Parent, fn.Member)}, n.X)
		}
	case *bind.Call, *bind.New:
		callee, args := bind.Callee(n)
		call, isCall := n.(*bind.Call)
		if isCall && call.ChangesCollection() && callee.Name == "Add" && len(args) > 0 {
			keep(slotOf(call.X), args[len(args)-1])
		} else if callee != nil && callee.Owner.Origin == symbols.Scripts {
			for i, arg := range args {
				keep(slot{member: callee, parameter: i + 1}, arg)
			}
		}
	}
}

// slotOf returns where an expression reads or writes, or the zero slot. An element stands for its collection.
func slotOf(x bind.Expr) slot {
	switch n := x.(type) {
	case *bind.Local:
		fn := n.Var.Owner
		if fn != nil && fn.Parent == nil && fn.Member != nil && slices.Contains(fn.Params, n.Var) {
			return slot{member: fn.Member, parameter: slices.Index(fn.Params, n.Var) + 1}
		}
		return slot{local: n.Var}
	case *bind.Field:
		return memberSlot(n.Field.Member)
	case *bind.Property:
		if len(n.Args) > 0 && n.Property.Owner.Origin == symbols.Library {
			return slotOf(n.X)
		}
		return memberSlot(cmp.Or(n.Property.Backing, n.Property.Member))
	case *bind.Element:
		if len(n.Indices) == 1 {
			return slotOf(n.X)
		}
	}
	return slot{}
}

func memberSlot(m *symbols.Member) slot {
	if m.Owner.Origin != symbols.Scripts {
		return slot{}
	}
	return slot{member: m}
}

// walkingMethods give the elements of the collection that they are called on. foreach calls one of them.
var walkingMethods = []string{"GetEnumerator", "Start", "ToArray"}

// anyColumn is the column of a read whose index is not a constant.
const anyColumn = -1

// path is how a sink has been followed so far.
type path struct {
	column int
	// isInCall is set inside a method's result. Its parameters are not followed, since other callers mean other things.
	isInCall bool
}

type visit struct {
	slot
	path
	role  dialect.Role
	class *symbols.Type
}

// follower follows the sinks of a file.
type follower struct {
	*numberFlow
	sink sink
	seen map[visit]bool
	uses []Use
}

func (f *numberFlow) uses() []Use {
	all := &follower{numberFlow: f, seen: map[visit]bool{}}
	for _, all.sink = range f.sinks {
		all.follow(all.sink.operand, path{column: anyColumn})
	}
	return all.uses
}

func (f *follower) follow(from operand, p path) {
	next := func(list ...bind.Expr) {
		for _, x := range list {
			f.follow(operand{x, from.part}, p)
		}
	}
	switch n := dialect.UnwrapNumber(from.x).(type) {
	case *bind.Const:
		f.reach(n, from.part)
	case *bind.Sequence:
		next(n.Result)
	case *bind.Conditional:
		next(n.Then, n.Else)
	case *bind.NewArray:
		next(columnOf(n, p.column)...)
	case *bind.Element:
		last := n.Indices[len(n.Indices)-1]
		if index, isFixed := bind.Unconverted(last).(*bind.Const); isFixed && isNumber(n.T) {
			p.column = int(index.N)
		}
		if !isStrided(last) || !isNumber(n.T) {
			next(n.X)
		}
	case *bind.Call:
		switch {
		case n.Method.Name == "RandomList":
			next(n.Args...)
		case n.Method.Owner.Origin == symbols.Library && slices.Contains(walkingMethods, n.Method.Name):
			next(n.X)
		default:
			f.followSlot(memberSlot(n.Method.Member), path{p.column, true})
		}
	case *bind.Property:
		if n.Property.Name == "Current" {
			next(n.X)
		}
		f.followSlot(slotOf(n), p)
		f.followSlot(memberSlot(n.Property.Member), p)
	case *bind.Local, *bind.Field:
		f.followSlot(slotOf(n), p)
	}
}

func (f *follower) followSlot(s slot, p path) {
	if s.member != nil && s.parameter == 0 && s.member.Kind == symbols.Field {
		p.isInCall = false
		f.loadTable(s.member)
	}
	key := visit{s, p, f.sink.role, f.sink.part.Type}
	if f.seen[key] || p.isInCall && s.parameter > 0 {
		return
	}
	f.seen[key] = true
	for _, stored := range f.stores[s] {
		f.follow(stored, p)
	}
}

// loadTable reads the initial value of a static field of another file.
func (f *numberFlow) loadTable(field *symbols.Member) {
	if field.IsStatic() && !f.isLoaded[field] && !field.IsImplied() && field.Part.Unit.Source.Path != f.file {
		f.isLoaded[field] = true
		f.view.WalkMember(field, f.noteStores)
	}
}

// reach takes a constant as a use. One from another file counts where it is used.
func (f *follower) reach(constant *bind.Const, part *symbols.Part) {
	id := int(constant.N)
	if !isNumber(constant.T) || !f.sink.role.TakesAsID(id) {
		return
	}
	use := useAt(f.sink.part, f.sink.x, f.sink.role.Kind, id)
	if part.Unit.Source.Path == f.file {
		use = useAt(part, constant, f.sink.role.Kind, id)
	}
	f.uses = append(f.uses, use)
}

func isNumber(t *symbols.Type) bool { return t.Primitive.IsIntegral() && t.Kind != symbols.Enum }

// columnOf returns the elements of an array that a read in a column can give. Other columns hold hues or prices.
func columnOf(array *bind.NewArray, column int) (elements []bind.Expr) {
	if column == anyColumn || len(array.Elements) == 0 || !isNumber(array.Elements[0].Type()) {
		return array.Elements
	}
	width := len(array.Elements)
	if len(array.Sizes) > 1 {
		if size, isFixed := bind.Unconverted(array.Sizes[len(array.Sizes)-1]).(*bind.Const); isFixed {
			width = max(int(size.N), 1)
		}
	}
	for i := column; i >= 0 && i < len(array.Elements); i += width {
		elements = append(elements, array.Elements[i])
	}
	return elements
}

// isStrided reports whether an index, such as i * 3 or i + 1, picks one of several numbers in a flat table's row.
func isStrided(index bind.Expr) bool {
	return bind.Any(index, func(node syntax.Node) bool {
		binary, isBinary := node.(*bind.Binary)
		return isBinary && (binary.Op == syntax.OpMul || binary.Op == syntax.OpAdd)
	})
}
