package sim

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// bookkeeping lists the core classes whose statics only count, queue or cache. Nearly all code writes
// to them, and a method that stopped early leaves them sound, so only a script that reads one is in doubt.
var bookkeeping = []string{"Server.Serial", "Server.World", "Server.Timer", "Server.Gumps.Gump", "Server.Utility", "Server.Config"}

// maxFollowed bounds the methods that are read to find what a failed one would have filled.
const maxFollowed = 150

type doubt struct {
	field   *symbols.Member
	cause   interp.Note
	readers symbols.Origin
}

// fail puts in doubt the statics of a failed method's class, those that it changed, and those that its
// code would change. Doubts about the core's wait for the end of the boot: every script registers
// its commands and events there, and would be put in doubt in turn.
func (b *booting) fail(method *symbols.Member, cause interp.Note) {
	cause.Message = method.FullName() + " did not run as on the server: " + cause.Message
	b.failures = append(b.failures, failure{method: method, cause: cause})
	filled := fills(b.Binder, method)
	for _, other := range b.others {
		if twin := memberIn(other.Universe, method); twin != nil {
			filled = append(filled, b.ownFields(fills(other, twin))...)
		}
	}
	b.doubtStatics(method.Owner, cause, b.ChangedStatics(), filled)
}

func (b *booting) doubtStatics(owner *symbols.Type, cause interp.Note, changed, filled []*symbols.Member) {
	var own []*symbols.Member
	if owner != nil {
		own = changeableFields(owner)
	}
	for _, field := range slices.Concat(own, changed, filled) {
		outermost := field.Owner
		for outermost.Outer != nil {
			outermost = outermost.Outer
		}
		isBookkeeping := slices.Contains(bookkeeping, outermost.FullName())
		switch {
		case !field.IsStatic() || isFixed(field) || outermost.Origin == symbols.Library:
		case outermost != owner && outermost.Origin == symbols.Core && (isBookkeeping || !slices.Contains(filled, field)):
			// The core's pools and counters are as sound after half a method as after a whole one.
			if slices.Contains(changed, field) {
				b.deferred = append(b.deferred, doubt{field, cause, symbols.Scripts})
			}
		case isBookkeeping && outermost != owner:
		case outermost.Origin == symbols.Core:
			b.deferred = append(b.deferred, doubt{field, cause, symbols.Library})
		default:
			b.TaintStatic(field, cause, symbols.Library)
		}
	}
}

// isFixed reports whether no method can change a field or what it holds.
func isFixed(field *symbols.Member) bool {
	t := field.Type()
	return field.Modifiers.Has(syntax.Readonly) && (t.IsValue() || t.Primitive == symbols.String || t.IsLibrary("System", "Type"))
}

// filler reads code for the statics that it assigns or adds to.
type filler struct {
	binder *bind.Context
	seen   map[*symbols.Member]bool
	fields []*symbols.Member
}

// fills lists the statics that a method's code would assign or add to.
func fills(binder *bind.Context, method *symbols.Member) []*symbols.Member {
	f := &filler{binder: binder, seen: map[*symbols.Member]bool{}}
	f.follow(method)
	return f.fields
}

// follow reads a method and, breadth first, the script methods that it calls and the core ones that those call.
func (f *filler) follow(start *symbols.Member) {
	for queue := []*symbols.Member{start}; len(queue) > 0 && len(f.seen) < maxFollowed; queue = queue[1:] {
		method := queue[0]
		if method == nil || f.seen[method] || method.Owner.Origin == symbols.Library {
			continue
		}
		f.seen[method] = true
		bind.Walk(f.binder.Member(method).Body, func(node syntax.Node) bool {
			if callee := f.visit(node); callee != nil && (method.Owner.Origin != symbols.Core || method == start) {
				queue = append(queue, callee)
			}
			_, isLambda := node.(*bind.Lambda)
			return !isLambda || method.Owner == start.Owner
		})
	}
}

// visit notes what a node changes, and returns the member that it calls, if any.
func (f *filler) visit(node syntax.Node) *symbols.Member {
	switch n := node.(type) {
	case *bind.Assign:
		f.changes(n.Target)
		if property, isProperty := n.Target.(*bind.Property); isProperty && property.X == nil {
			return property.Property.Setter
		}
	case *bind.Address:
		f.changes(n.X)
	case *bind.New:
		return n.Ctor.Member
	case *bind.Call:
		if n.ChangesCollection() {
			f.changes(n.X)
		}
		return n.Method.Member
	}
	return nil
}

// changes notes the static at the root of an expression such as Table[i].Name.
func (f *filler) changes(x bind.Expr) {
	switch x := x.(type) {
	case *bind.Element:
		f.changes(x.X)
	case *bind.Field:
		f.changes(x.X)
		if x.X == nil {
			f.fields = append(f.fields, x.Field.Member)
		}
	case *bind.Property:
		getter := x.Property.Getter
		f.changes(x.X)
		if x.X != nil || getter == nil || getter.Owner.Origin == symbols.Library || f.seen[getter] {
			return
		}
		f.seen[getter] = true
		bind.Walk(f.binder.Member(getter).Body, func(node syntax.Node) bool {
			if returned, isReturn := node.(*bind.Return); isReturn {
				f.changes(returned.X)
			}
			return true
		})
	}
}
