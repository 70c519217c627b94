package bind

// The bound tree does not keep every name: constants are folded, and types and namespaces leave no node. So the binder
// tells a recorder of each name as it resolves it. The recorder is nil unless Context.Record is running.
//
// A lambda is bound once for each overload that is tried. Each name is therefore kept with its function, and those
// of the bindings that lost are dropped at the end. Code that the tree leaves out, such as a lambda that is passed to
// an unknown method, is bound then too, only for its names.

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Role says how a name stands to what it means.
type Role uint8

// The roles of a name.
const (
	Used      Role = iota
	Declared       // the name is that of the declaration itself
	Candidate      // one of the methods that it may mean, where no overload was chosen
	Implied        // a call that the compiler adds, such as foreach's GetEnumerator; its extent is empty
)

// Name is a name that the binder has resolved. One of Entity, Member, Variable and Func says what it means.
type Name struct {
	syntax.Extent
	Role     Role
	Entity   symbols.Entity
	Member   symbols.Ref
	Variable *Variable
	Func     *Function // a local function

	Receiver *Type         // the static type on which an instance method is called
	IsBase   bool          // that call is written with base
	Scope    syntax.Extent // where a Declared variable or local function can be named

	in *Function
}

type recorder struct {
	part    *symbols.Part
	names   []Name
	lambdas []*unboundLambda
	ranges  []rangeName        // the variables of queries, in source order
	losers  map[*Function]bool // the bindings of lambdas that have not been chosen
}

// Record runs work, and returns the names that it resolves within a range of a part's file, in source order.
// In new T(), the name has two entries: the type, and then its constructor.
// Work may call any method of the Context that binds, but what those return must not be run.
func (c *Context) Record(part *symbols.Part, within syntax.Extent, work func()) []Name {
	r := &recorder{part: part, losers: map[*Function]bool{}}
	c.recording = r
	defer func() { c.recording = nil }()
	work()
	for i := 0; i < len(r.lambdas); i++ { // binding one may add more
		r.bindIfDropped(r.lambdas[i])
	}
	return lastOfEachPlace(slices.DeleteFunc(r.names, func(n Name) bool {
		return n.Start < within.Start || n.End > within.End || r.isDropped(n.in)
	}))
}

// RecordType reports the names in a written type to the running Record.
func (c *Context) RecordType(scope *symbols.Scope, ref *syntax.TypeRef) {
	c.recording.addType(nil, scope, ref)
}

func (r *recorder) isDropped(fn *Function) bool {
	for fn != nil && !r.losers[fn] {
		fn = fn.Parent
	}
	return fn != nil
}

// bindIfDropped chooses a binding for a lambda that no delegate type took.
func (r *recorder) bindIfDropped(l *unboundLambda) {
	if r.isDropped(l.place.fn) || slices.ContainsFunc(l.tries, func(fn *Function) bool { return !r.losers[fn] }) {
		return
	}
	if len(l.tries) == 0 {
		l.place.recovering(l.node, func() { l.try(l.place.scope.ResolveParams(l.node.Params)) })
	}
	if len(l.tries) > 0 {
		delete(r.losers, l.tries[0])
	}
}

// lastOfEachPlace sorts names. Where one was resolved twice, the later answer replaces the earlier.
func lastOfEachPlace(names []Name) []Name {
	type place struct {
		start         int32
		isConstructor bool
	}
	placeOf := func(n *Name) place {
		return place{n.Start, n.Member.Member != nil && n.Member.Kind == symbols.Constructor}
	}
	last := make(map[place]int, len(names))
	for i := range names {
		if n := &names[i]; n.Role != Candidate && n.End > n.Start {
			last[placeOf(n)] = i
		}
	}
	kept := names[:0]
	for i, n := range names {
		winner, isResolved := last[placeOf(&n)]
		if !isResolved || winner == i || n.End == n.Start {
			kept = append(kept, n)
		}
	}
	slices.SortStableFunc(kept, func(a, b Name) int { return cmp.Compare(a.Start, b.Start) })
	return kept
}

func (r *recorder) add(in *Function, name Name) {
	name.in = in
	r.names = append(r.names, name)
}

func (r *recorder) text() string { return r.part.Unit.Source.File().Text }

// written returns the place of a name, if the node is that name or a member access that ends in it.
func (r *recorder) written(node syntax.Node, name string) (syntax.Extent, bool) {
	switch n := node.(type) {
	case *syntax.Name:
		if n.Name == name && n.Alias != "" {
			return findName(r.text(), n.Extent, name)
		} else if n.Name == name {
			return nameAt(r.text(), n.Start, name)
		}
	case *syntax.MemberAccess:
		if n.Name == name && n.NamePos > n.Start {
			return nameAt(r.text(), n.NamePos, name)
		}
	}
	return syntax.Extent{}, false
}

func (r *recorder) addType(in *Function, scope *symbols.Scope, ref *syntax.TypeRef) {
	scope.EachName(ref, func(named *syntax.TypeRef, found symbols.Entity) {
		if where, ok := typeNameIn(r.text(), named); ok {
			r.add(in, Name{Extent: where, Entity: found})
		}
	})
}

// resolveType resolves a written type, and records its names.
func (b *binder) resolveType(ref *syntax.TypeRef) *Type {
	if b.recorder != nil {
		b.recorder.addType(b.fn, b.scope, ref)
	}
	if b.isChecking {
		return b.checkType(ref)
	}
	return b.scope.Resolve(ref)
}

// resolveTypes is resolveType for a list of type arguments.
func (b *binder) resolveTypes(refs []*syntax.TypeRef) []*Type {
	if b.recorder != nil {
		for _, ref := range refs {
			b.recorder.addType(b.fn, b.scope, ref)
		}
	}
	for _, ref := range refs {
		if b.isChecking && ref.Kind != syntax.OmittedType {
			b.checkType(ref)
		}
	}
	return b.scope.ResolveAll(refs)
}

// record reports what a name means, if the node is that name as written and not a product of lowering.
func (b *binder) record(node syntax.Node, text string, name Name) {
	if b.recorder == nil {
		return
	}
	if where, ok := b.recorder.written(node, text); ok {
		name.Extent = where
		b.recorder.add(b.fn, name)
	}
}

// recordEntity reports the type or namespace that a name or member access means.
func (b *binder) recordEntity(node syntax.Node, found symbols.Entity) {
	if x, isExpr := node.(syntax.Expr); isExpr && b.recorder != nil {
		b.record(node, memberName(syntax.Arg{Value: x}), Name{Entity: found})
	}
}

// recordDottedType reports each part of a dotted name that a pattern takes for a type.
func (b *binder) recordDottedType(node syntax.Expr) {
	for b.recorder != nil && node != nil {
		b.recordEntity(node, b.namedEntity(node))
		access, isDotted := node.(*syntax.MemberAccess)
		if !isDotted {
			return
		}
		node = access.X
	}
}

// recordLookup reports the members that a name found. Methods are candidates until an overload is chosen.
func (b *binder) recordLookup(node syntax.Node, receiver Expr, found []symbols.Ref) {
	if b.recorder == nil {
		return
	}
	if found[0].Kind != symbols.Method {
		b.record(node, found[0].Name, Name{Member: found[0]})
		b.recordTypeAsReceiver(node, receiver, found[0])
		return
	}
	for _, method := range found {
		b.record(node, method.Name, Name{Role: Candidate, Member: method})
	}
}

// recordTypeAsReceiver corrects the first name of Color.Red, which was taken for a member of the type Color.
func (b *binder) recordTypeAsReceiver(node syntax.Node, receiver Expr, member symbols.Ref) {
	if access, ok := node.(*syntax.MemberAccess); ok && receiver != nil && member.IsStatic() {
		b.record(access.X, receiver.Type().Name, Name{Entity: symbols.Entity{Type: receiver.Type()}})
	}
}

// recordOverload reports the method that was chosen from a group.
func (b *binder) recordOverload(group *methodGroup, method symbols.Ref) {
	if b.recorder == nil || group.local != nil {
		return
	}
	name := Name{Member: method}
	if group.receiver != nil && !method.IsStatic() {
		name.Receiver = group.receiver.Type()
		_, name.IsBase = group.receiver.(*baseRef)
	}
	where, isWritten := b.recorder.written(group.node, group.name)
	if !isWritten {
		where, name.Role = syntax.Extent{Start: group.Start, End: group.Start}, Implied
	}
	name.Extent = where
	b.recorder.add(b.fn, name)
	b.recordTypeAsReceiver(group.node, group.receiver, method)
}

// recordConstructor reports a constructor at its type's name, or at the keyword new, base or this.
func (b *binder) recordConstructor(node syntax.Node, constructor symbols.Ref) {
	if b.recorder == nil {
		return
	}
	start := node.Range().Start
	name := Name{Extent: syntax.Extent{Start: start, End: start}, Member: constructor}
	switch n := node.(type) {
	case *syntax.New:
		if n.Type == nil {
			name.End += int32(len("new"))
		} else if where, ok := typeNameIn(b.recorder.text(), n.Type); ok {
			name.Extent = where
		}
	case *syntax.Call:
		if n.Fun != nil {
			name.Extent = n.Fun.Range()
		}
	}
	if name.End == name.Start {
		name.Role = Implied
	}
	b.recorder.add(b.fn, name)
}

// recordAttribute reports an attribute's class, whose written name may leave out "Attribute".
func (b *binder) recordAttribute(attribute *syntax.Attribute, t *Type) {
	if b.recorder == nil || attribute.Type == nil {
		return
	}
	b.recorder.addType(b.fn, b.scope, attribute.Type)
	if where, ok := typeNameIn(b.recorder.text(), attribute.Type); ok {
		b.recorder.add(b.fn, Name{Extent: where, Entity: symbols.Entity{Type: t}})
	}
}
