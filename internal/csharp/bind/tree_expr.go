// Package bind turns a body's syntax into a typed tree, choosing names, overloads and conversions as the
// compiler does. Sugar (foreach, using, patterns, queries, ?. and ??, compound assignment) is lowered to
// a few kinds of node. Binding never fails: what it cannot resolve becomes an *Unknown.
package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Type is the static type of an expression.
type Type = symbols.Type

// Expr is a typed expression.
type Expr interface {
	syntax.Node
	Type() *Type
}

// Typed is embedded in every expression.
type Typed struct {
	syntax.Extent
	T *Type
}

// Type returns the expression's static type.
func (n Typed) Type() *Type { return n.T }

func at(node syntax.Node, t *Type) Typed { return Typed{Extent: node.Range(), T: t} }

// ConvertKind tells the conversions apart.
type ConvertKind uint8

// The conversions. A nullable value is held boxed, so Upcast and Downcast also wrap and test it.
const (
	Retype   ConvertKind = iota // the value is unchanged
	Numeric                     // between primitives and enums
	Upcast                      // cannot fail; boxes a value type
	Downcast                    // checked at run time; unboxes a value type
	TryCast                     // as
	Unwrap                      // the value of a nullable that has one
)

type (
	// Const is a bool, number or enum value in N (see package arith), or a string in Text.
	Const struct {
		Typed
		N      int64
		Text   string
		Member *symbols.Member // the constant that was named, if any
	}

	// Default is null or zero.
	Default struct{ Typed }

	// Unknown is something that could not be bound. Its operands are still evaluated.
	Unknown struct {
		Typed
		Message   string
		Operands  []Expr
		IsFault   bool // skipping it may change anything, unlike a call into a missing library
		IsInvoked bool
		IsSetting bool // it is invoked only to assign a property

		isOwnName bool // it is a simple name that nothing declares
		isSound   bool // it is valid code of a known type, which is only checked
	}

	// Local is a local variable, a parameter or this.
	Local struct {
		Typed
		Var *Variable
	}

	// Field is a field of X, or a static one when X is nil.
	Field struct {
		Typed
		X     Expr
		Field symbols.Ref
	}

	// Property is a property or indexer of X, or a static one when X is nil.
	Property struct {
		Typed
		X        Expr
		Property symbols.Ref
		Args     []Expr
		IsBase   bool
	}

	// Element is an element of an array.
	Element struct {
		Typed
		X       Expr
		Indices []Expr
	}

	// Address is a reference to a variable, as passed to a ref or out parameter.
	Address struct {
		Typed
		X Expr
	}

	// Deref is the variable that a reference points to.
	Deref struct {
		Typed
		X Expr
	}

	// Call calls a method on X, or a static one when X is nil. It has one argument per parameter.
	// A constructor's base(...) and this(...) are calls too.
	Call struct {
		Typed
		X      Expr
		Method symbols.Ref
		Args   []Expr
		IsBase bool
	}

	// LocalCall calls a local function.
	LocalCall struct {
		Typed
		Func     *Function
		TypeArgs []*Type
		Args     []Expr
	}

	// New constructs an object. Ctor has no member in new T() for a type parameter.
	New struct {
		Typed
		Ctor symbols.Ref
		Args []Expr
	}

	// NewArray makes an array. Elements, if any, are in row-major order.
	NewArray struct {
		Typed
		Sizes, Elements []Expr
	}

	// Unary is -, ~ or ! on a primitive.
	Unary struct {
		Typed
		Op      syntax.Op
		Checked bool
		X       Expr
	}

	// Binary is an operator on primitives of X's type; or == or != on strings or references.
	Binary struct {
		Typed
		Op      syntax.Op
		Checked bool
		X, Y    Expr
	}

	// Concat joins strings, taking null as empty.
	Concat struct {
		Typed
		Parts []Expr
	}

	// Convert changes X's type.
	Convert struct {
		Typed
		Kind    ConvertKind
		Checked bool
		X       Expr
	}

	// IsNull tests a reference or nullable.
	IsNull struct {
		Typed
		X Expr
	}

	// IsType tests that X is not null and is a Target.
	IsType struct {
		Typed
		X      Expr
		Target *Type
	}

	// TypeOf is typeof(Of).
	TypeOf struct {
		Typed
		Of           *Type
		IsDefinition bool // typeof(List<>)
	}

	// Assign stores Value in Target, and yields it.
	Assign struct {
		Typed
		Target, Value Expr
	}

	// Sequence evaluates Steps for their effects, and then Result.
	Sequence struct {
		Typed
		Steps  []Expr
		Result Expr
	}

	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Typed
		Cond, Then, Else Expr
		IsWritten        bool // the source has it as ?: or as an arm of a switch expression
	}

	// Lambda makes a delegate of a lambda or local function.
	Lambda struct {
		Typed
		Func     *Function
		TypeArgs []*Type
	}

	// MethodValue makes a delegate of a method. X is its receiver, or an extension's first argument.
	MethodValue struct {
		Typed
		X      Expr
		Method symbols.Ref
		IsBase bool
	}

	// Throw throws X.
	Throw struct {
		Typed
		X         Expr
		IsRethrow bool
	}
)

// Pos is where the call counts as made: at its start, but in a chain at the end of its receiver.
func (n *Call) Pos() int32 {
	if n.X != nil && n.X.Range().End > n.Start && n.X.Range().End < n.End {
		return n.X.Range().End
	}
	return n.Start
}

// mutators are the library's methods that change a collection.
var mutators = []string{
	"Add", "AddRange", "TryAdd", "AddLast", "AddFirst", "Insert", "Enqueue", "Push",
	"Remove", "RemoveAll", "RemoveAt", "Clear", "Sort",
}

// ChangesCollection reports whether the call adds to, removes from or reorders a library collection.
func (n *Call) ChangesCollection() bool {
	return n.X != nil && n.Method.Owner.Origin == symbols.Library && slices.Contains(mutators, n.Method.Name)
}

// IsVariable reports whether an expression names storage, so that a struct in it can be changed in place.
func IsVariable(x Expr) bool {
	switch x := x.(type) {
	case *Local, *Element, *Deref:
		return true
	case *Field:
		return x.X == nil || !x.X.Type().IsValue() || IsVariable(x.X)
	}
	return false
}
