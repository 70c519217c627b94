package bind

// In a checking universe the binder also reports compile errors, from the files check_*.go. Three rules keep them true:
//
//   - An error is reported where the source writes something, and never for code that lowering makes.
//   - An error needs operands that are sure: nothing in them failed to bind, and their types are fully known. That
//     also leaves out the errors that follow from another, as Roslyn does.
//   - A type that rests on a guess, such as the result of overloads with an unknown argument, becomes unknown.
//
// A lambda's errors stay in its Function until a delegate type takes that binding of it.

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checks is the part of a Context that finds compile errors.
type checks struct {
	isChecking bool
	// doubts counts what has failed to bind or has a type that is not fully known. While it stands still, all is well.
	doubts  int
	known   []knowledge     // by type ID
	subject *symbols.Member // whose declaration is being bound; nil for a type's own

	actor     syntax.Expr // the node that is about to be bound in a role
	role      role
	qualifier syntax.Extent // the part of a dotted name that may be a namespace

	switchArms     map[Expr][]Expr // the values of each switch expression, which may take another type than its own
	extensionHosts map[*Type]bool  // the classes with extension blocks; nil until they are looked for

	lookups map[lookupKey][]symbols.Ref // those that give the same from any scope
}

type knowledge uint8

const (
	notAsked knowledge = iota
	fullyKnown
	partlyKnown
)

// role is the use of an expression whose value is not simply read.
type role uint8

const (
	asValue        role = iota
	asHolder            // on the left of a dot, in nameof or in a pattern: it may be a type
	asTarget            // it is only assigned to
	asSubscription      // on the left of += or -=
)

// isKnown reports whether all conversions and members of a type are known.
func (c *Context) isKnown(t *Type) bool {
	if t.ID >= len(c.known) {
		c.known = append(c.known, make([]knowledge, t.ID+1-len(c.known))...)
	}
	if c.known[t.ID] == notAsked {
		answer := partlyKnown
		if !t.HasMissing && c.areKnown(t.Args) && c.isKnownItself(t) {
			answer = fullyKnown
		}
		c.known[t.ID] = answer
	}
	return c.known[t.ID] == fullyKnown
}

func (c *Context) isKnownItself(t *Type) bool {
	if t.Kind == symbols.Array {
		return c.isKnown(t.Elem)
	}
	return t.IsFullyKnown()
}

func (c *Context) areKnown(types []*Type) bool {
	return !slices.ContainsFunc(types, func(t *Type) bool { return t == nil || !c.isKnown(t) })
}

// isBad reports whether something in an expression did not bind.
func isBad(x Expr) bool {
	switch x := x.(type) {
	case nil, *unboundLambda, *openVariable:
		return false
	case *methodGroup:
		return isBad(x.receiver)
	case *openExpr:
		return slices.ContainsFunc(x.branches, isBad) || slices.ContainsFunc(x.elements, isBad)
	case *openTuple:
		return slices.ContainsFunc(x.elements, isBad)
	}
	return Any(x, func(node syntax.Node) bool {
		if unknown, isUnknown := node.(*Unknown); isUnknown && !unknown.isSound {
			return true
		}
		typed, isExpr := node.(Expr)
		return isExpr && typed.Type() != nil && typed.Type().Kind == symbols.Missing
	})
}

// isSure reports whether an error may rest on the types of some expressions.
func (b *binder) isSure(xs ...Expr) bool {
	return !slices.ContainsFunc(xs, func(x Expr) bool { return isBad(x) || x.Type() != nil && !b.isKnown(x.Type()) })
}

// bad stands for code that has an error, or whose type cannot be told.
func (b *binder) bad(node syntax.Node, operands ...Expr) *Unknown {
	for i, x := range operands {
		operands[i], _ = stripBase(x)
	}
	return b.unknown(node, operands, "")
}

// sound stands for valid code that is checked but never run.
func sound(node syntax.Node, t *Type, operands ...Expr) Expr {
	return &Unknown{Typed: at(node, t), Operands: operands, isSound: true}
}

func (b *binder) file() *syntax.File { return b.fn.Part.Unit.Source.File() }

// allows reports whether the code's version of C# has a feature.
func (b *binder) allows(feature syntax.Feature) bool {
	return b.fn.Part == nil || b.file().Allows(feature)
}

func (b *binder) require(feature syntax.Feature, node syntax.Node) {
	if !b.allows(feature) {
		problem, _ := b.file().Require(feature, node)
		b.add(problem)
	}
}

func (b *binder) add(errors ...diag.Diagnostic) { b.fn.Errors = append(b.fn.Errors, errors...) }

// report adds an error, and returns it for more to be filled in before the next one is.
func (b *binder) report(code diag.Code, node syntax.Node, format string, args ...any) *diag.Diagnostic {
	if !b.isChecking || b.fn.Part == nil {
		return &diag.Diagnostic{}
	}
	b.add(diag.Errorf(code, b.fn.Part.Span(node), format, args...))
	return &b.fn.Errors[len(b.fn.Errors)-1]
}

// about says which member of which type an error concerns. The owner is nil for a simple name.
func about(d *diag.Diagnostic, name string, owner *Type) *diag.Diagnostic {
	d.Name = name
	if owner != nil {
		d.Owner = owner.FullName()
	}
	return d
}

// errorMark is a point in a function's errors.
type errorMark int

func (b *binder) mark() errorMark { return errorMark(len(b.fn.Errors)) }

// retract takes back the errors since a mark, and reports whether there were any.
func (b *binder) retract(mark errorMark) bool {
	hadErrors := b.mark() > mark
	b.fn.Errors = b.fn.Errors[:mark]
	return hadErrors
}

// keepLookupErrors takes back the errors since a mark, except those of names that were not found.
func (b *binder) keepLookupErrors(mark errorMark, others ...diag.Code) {
	codes := append([]diag.Code{errUnknownName, errUnknownType, errNotInType, errNotInNamespace}, others...)
	kept := slices.DeleteFunc(b.fn.Errors[mark:], func(d diag.Diagnostic) bool {
		return !slices.Contains(codes, d.Code)
	})
	b.fn.Errors = b.fn.Errors[:int(mark)+len(kept)]
}

func (b *binder) site() symbols.Site {
	fn := b.fn
	report := func(d diag.Diagnostic) { fn.Errors = append(fn.Errors, d) }
	return symbols.Site{File: b.file(), Report: report, Member: b.subject}
}

// checkType is resolveType with errors.
func (b *binder) checkType(ref *syntax.TypeRef) *Type {
	if ref == nil || ref.Kind == syntax.KeywordType || b.fn.Part == nil {
		return b.scope.Resolve(ref)
	}
	t := b.scope.CheckType(b.site(), ref)
	if ref.Kind == syntax.NullableType && t.IsReference() {
		b.require(syntax.FeatureNullableReference, syntax.Extent{Start: ref.End - 1, End: ref.End})
	}
	return t
}

// exprAs binds an expression in a role.
func (b *binder) exprAs(node syntax.Expr, use role) Expr {
	for paren, is := node.(*syntax.Paren); is; paren, is = node.(*syntax.Paren) {
		node = paren.X
	}
	b.actor, b.role = node, use
	return b.expr(node)
}

func (b *binder) roleOf(node syntax.Expr) role {
	if node != b.actor {
		return asValue
	}
	return b.role
}

// checkedExpr is expr with the checks that depend on how the result is used.
func (b *binder) checkedExpr(node syntax.Expr) Expr {
	use := b.roleOf(node)
	x := b.plainExpr(node)
	switch node.(type) {
	case *syntax.Name, *syntax.MemberAccess, *syntax.Index, *syntax.TypeExpr:
		x = b.checkUse(node, x, use)
	}
	if t := x.Type(); t != nil && !b.isKnown(t) {
		b.doubts++
	}
	return x
}

// describe names the type of an expression for a message.
func describe(x Expr) string {
	switch x := x.(type) {
	case *nullLiteral:
		return "null"
	case *unboundLambda:
		return "a lambda"
	case *methodGroup:
		return "the method " + x.name
	}
	if x.Type() == nil {
		return "this value"
	}
	return x.Type().String()
}

// contrast names two types, in full if their short names are the same.
func contrast(x Expr, to *Type) (string, string) {
	if from := describe(x); from != to.String() {
		return from, to.String()
	}
	return x.Type().Qualified(), to.Qualified()
}

// lastName returns the place of the name in which a member access ends. For any other node it is the whole.
func lastName(node syntax.Node) syntax.Extent {
	if access, isAccess := node.(*syntax.MemberAccess); isAccess && access.NamePos != 0 {
		return syntax.Extent{Start: access.NamePos, End: access.End}
	}
	return node.Range()
}

func wordAt(start int32, word string) syntax.Extent {
	return syntax.Extent{Start: start, End: start + int32(len(word))}
}
