package interp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Constant returns the value of a bound constant.
func (p *Program) Constant(n *bind.Const) Value {
	if n.T.Primitive == symbols.String {
		return p.literal(n.Text)
	}
	return Value{N: n.N}
}

// expr computes an expression into a slot. If that is a local, nothing is read or thrown after it is first written.
func (c *compiler) expr(to int, node bind.Expr) {
	defer c.release(c.free)
	switch n := c.bare(node).(type) {
	case *bind.Const:
		c.constant(to, c.program.Constant(n))
	case *bind.Default:
		c.constant(to, Value{})
	case *bind.Local:
		c.local(to, n.Var)
	case *bind.Field:
		c.fieldRead(to, n)
	case *bind.Property:
		c.propertyRead(to, n)
	case *bind.Element:
		c.elementRead(to, n)
	case *bind.Call:
		c.call(to, n)
	case *bind.Assign:
		c.move(to, c.assign(n, true))
	case *bind.Binary:
		c.binary(to, n)
	case *bind.Unary:
		c.unary(to, n)
	case *bind.Convert:
		c.convert(to, n)
	case *bind.New:
		c.newObject(to, n)
	case *bind.NewArray:
		c.newArray(to, n)
	case *bind.Sequence:
		c.effects(n.Steps...)
		c.expr(to, n.Result)
	case *bind.Conditional:
		c.conditional(n, func(arm bind.Expr) { c.expr(to, arm) })
	case *bind.IsNull, *bind.IsType:
		c.truthValue(to, n)
	default:
		c.rareExpr(to, n)
	}
}

func (c *compiler) rareExpr(to int, node bind.Expr) {
	switch n := node.(type) {
	case *bind.Address:
		c.alias(to, n.X)
	case *bind.Deref:
		c.emit(opLoad, to, c.firstOperand(to, n.X), 0)
	case *bind.Concat:
		c.apply(to, n.Parts, n.Start, concat)
	case *bind.TypeOf:
		c.typeObject(to, n)
	case *bind.Lambda:
		class, f := c.typeOf(n.T), c.nested(n.Func, n.TypeArgs)
		c.withCells(to, n.Func, func(t *Thread, cells []Value) Value {
			return t.NewDelegate(class, Delegate{Func: f, cells: cells})
		})
	case *bind.MethodValue:
		c.methodValue(to, n)
	case *bind.LocalCall:
		c.localCall(to, n)
	case *bind.Throw:
		c.throw(to, n)
	case *bind.Unknown:
		c.unknown(to, n)
	default:
		c.fault(to, bind.Typed{Extent: node.Range()}, fmt.Sprintf("this expression cannot be run (%T)", node))
	}
}

// effects evaluates expressions whose values are not needed.
func (c *compiler) effects(nodes ...bind.Expr) {
	for _, node := range nodes {
		first := c.free
		switch n := node.(type) {
		case *bind.Assign:
			c.assign(n, false)
		case *bind.Sequence:
			c.effects(n.Steps...)
			c.effects(n.Result)
		case *bind.Local, *bind.Default:
		default:
			c.expr(c.temp(), node)
		}
		c.release(first)
	}
}

// fault compiles an expression that cannot be run. Evaluating it marks the result inexact.
func (c *compiler) fault(to int, at bind.Typed, message string) {
	c.unknown(to, &bind.Unknown{Typed: at, Message: message, IsFault: true})
}

func (c *compiler) typeObject(to int, n *bind.TypeOf) {
	switch {
	case c.closed(n.Of).Kind == symbols.Missing:
		c.unknown(to, &bind.Unknown{Typed: n.Typed, Message: "the type " + n.Of.Name + " is not available"})
	case n.IsDefinition:
		c.constant(to, c.program.Type(n.Of).Object())
	default:
		c.constant(to, c.typeOf(n.Of).Object())
	}
}

// unknown evaluates the operands, and marks the result inexact if the missing code could have changed any.
func (c *compiler) unknown(to int, n *bind.Unknown) {
	isRef := make([]bool, len(n.Operands))
	for i, operand := range n.Operands {
		_, isRef[i] = operand.(*bind.Address)
	}
	message, isInvoked, isCall := n.Message, n.IsInvoked, n.IsInvoked && !n.IsSetting
	if len(n.Operands) > 0 && isLogger(n.Operands[0].Type()) {
		isInvoked, isCall = false, false // a logger changes nothing that it is handed, and does not throw
	}
	isFault := n.IsFault || isInvoked && len(n.Operands) > 0 && isMutableStruct(n.Operands[0])
	c.apply(to, n.Operands, n.Start, func(t *Thread, operands []Value) Value {
		hasEffects := isFault
		for i, v := range operands {
			if isRef[i] {
				v = t.Load(operands[i])
				t.Store(operands[i], Unknown)
			}
			hasEffects = hasEffects || isInvoked && isMutable(v)
		}
		switch {
		case hasEffects && message == "":
			t.MarkInexact("an object was handed to code that is not available")
		case hasEffects:
			t.MarkInexact(message)
		case isCall && t.catching > 0:
			cause := cmp.Or(message, "code that is not available was called")
			t.MarkInexact(cause + ", and a catch waits for what it may throw")
		case message != "":
			t.Note(message)
		}
		return Unknown
	})
}

// isLogger reports whether a type is the logger of a library that we lack: log4net's, NLog's, Serilog's or .NET's.
func isLogger(t *symbols.Type) bool {
	return t != nil && t.Kind == symbols.Missing && slices.Contains([]string{"ILog", "ILogger", "Logger"}, t.Name)
}

// isMutableStruct reports whether a missing method could change its receiver in place, as Rectangle.Offset does.
func isMutableStruct(x bind.Expr) bool {
	isWritable := func(field *symbols.Member) bool { return !field.IsStatic() && !field.Modifiers.Has(syntax.Readonly) }
	return bind.IsVariable(x) && x.Type().Kind == symbols.Struct && slices.ContainsFunc(x.Type().Fields(), isWritable)
}

func concat(t *Thread, parts []Value) Value {
	size, longest := 0, 0
	for _, part := range parts {
		if part.O == unknownObject {
			t.MarkInexact("an unknown value became part of a text")
		}
		size, longest = size+len(part.Text()), max(longest, len(part.Text()))
	}
	t.Charge(int64(size))
	var joined strings.Builder
	joined.Grow(size)
	for _, part := range parts {
		joined.WriteString(part.Text())
	}
	if size == longest { // .NET may return the one part that is not empty
		return t.NewString(joined.String())
	}
	return t.NewFreshString(joined.String())
}

// elementsAtOnce is how many of an initialiser's elements are computed before they are stored.
const elementsAtOnce = 32

func (c *compiler) newArray(to int, n *bind.NewArray) {
	class, array := c.typeOf(n.T), c.temp()
	c.apply(array, n.Sizes, n.Start, func(t *Thread, sizes []Value) Value {
		lengths := make([]int, 0, 4)
		for _, size := range sizes {
			if size.O != nil {
				return Unknown
			}
			lengths = append(lengths, size.Int())
		}
		return Ref(t.newArray(class, lengths))
	})
	for at := 0; at < len(n.Elements); at += elementsAtOnce {
		first := at
		c.inRow(n.Elements[at:min(at+elementsAtOnce, len(n.Elements))])
		c.applyFrom(array, array, n.Start, func(t *Thread, a []Value) Value {
			for i, element := range a[1:] {
				if !a[0].IsUnknown() {
					t.setElement(a[0].O, first+i, element, noPos)
				}
			}
			return a[0]
		})
		c.temp() // the array stays
	}
	c.move(to, array)
}
