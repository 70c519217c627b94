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

func constant(v Value) exprCode { return func(*Thread) Value { return v } }

// Constant returns the value of a bound constant.
func (p *Program) Constant(n *bind.Const) Value {
	if n.T.Primitive == symbols.String {
		return p.literal(n.Text)
	}
	return Value{N: n.N}
}

func (c *compiler) expr(node bind.Expr) exprCode {
	c.descend()
	defer c.ascend()
	switch n := node.(type) {
	case *bind.Const:
		return constant(c.program.Constant(n))
	case *bind.Default:
		return constant(Value{})
	case *bind.Local:
		return c.local(n.Var)
	case *bind.Field:
		return c.fieldRead(n)
	case *bind.Property:
		return c.propertyRead(n)
	case *bind.Element:
		return c.elementRead(n)
	case *bind.Call:
		return c.call(n)
	case *bind.Assign:
		return c.assign(n)
	case *bind.Binary:
		return c.binary(n)
	case *bind.Unary:
		return c.unary(n)
	case *bind.Convert:
		return c.convert(n)
	case *bind.New:
		return c.newObject(n)
	case *bind.NewArray:
		return c.newArray(n)
	case *bind.Sequence:
		return c.sequence(n)
	case *bind.Conditional:
		return c.conditional(n)
	case *bind.IsNull, *bind.IsType:
		return c.truthValue(node)
	}
	return c.rareExpr(node)
}

func (c *compiler) rareExpr(node bind.Expr) exprCode {
	switch n := node.(type) {
	case *bind.Address:
		return c.address(n.X)
	case *bind.Deref:
		ref := c.expr(n.X)
		return func(t *Thread) Value { return t.Load(ref(t)) }
	case *bind.Concat:
		return c.concat(n)
	case *bind.TypeOf:
		return c.typeObject(n)
	case *bind.Lambda:
		class, f, cells := c.typeOf(n.T), c.nested(n.Func, n.TypeArgs), c.cellsFor(n.Func)
		return func(t *Thread) Value { return t.NewDelegate(class, Delegate{Func: f, cells: cells(t)}) }
	case *bind.MethodValue:
		return c.methodValue(n)
	case *bind.LocalCall:
		return c.localCall(n)
	case *bind.Throw:
		return c.throw(n)
	case *bind.Unknown:
		return c.unknown(n)
	}
	return c.fault(bind.Typed{Extent: node.Range()}, fmt.Sprintf("this expression cannot be run (%T)", node))
}

// fault compiles an expression that cannot be run. Evaluating it marks the result inexact.
func (c *compiler) fault(at bind.Typed, message string) exprCode {
	return c.unknown(&bind.Unknown{Typed: at, Message: message, IsFault: true})
}

func (c *compiler) exprs(nodes []bind.Expr) []exprCode {
	codes := make([]exprCode, len(nodes))
	for i, node := range nodes {
		codes[i] = c.expr(node)
	}
	return codes
}

func (c *compiler) typeObject(n *bind.TypeOf) exprCode {
	switch {
	case c.closed(n.Of).Kind == symbols.Missing:
		return c.unknown(&bind.Unknown{Typed: n.Typed, Message: "the type " + n.Of.Name + " is not available"})
	case n.IsDefinition:
		return constant(c.program.Type(n.Of).Object())
	}
	return constant(c.typeOf(n.Of).Object())
}

// unknown evaluates the operands, and marks the result inexact if the missing code could have changed any.
func (c *compiler) unknown(n *bind.Unknown) exprCode {
	operands, isRef := c.exprs(n.Operands), make([]bool, len(n.Operands))
	for i, operand := range n.Operands {
		_, isRef[i] = operand.(*bind.Address)
	}
	message, pos, isInvoked, isCall := n.Message, n.Start, n.IsInvoked, n.IsInvoked && !n.IsSetting
	if len(n.Operands) > 0 && isLogger(n.Operands[0].Type()) {
		isInvoked, isCall = false, false // a logger changes nothing that it is handed, and does not throw
	}
	isFault := n.IsFault || isInvoked && len(n.Operands) > 0 && isMutableStruct(n.Operands[0])
	return func(t *Thread) Value {
		hasEffects := isFault
		for i, operand := range operands {
			v := operand(t)
			if isRef[i] {
				ref := v
				v = t.Load(ref)
				t.Store(ref, Unknown)
			}
			hasEffects = hasEffects || isInvoked && isMutable(v)
		}
		t.at(pos)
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
	}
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

func (c *compiler) sequence(n *bind.Sequence) exprCode {
	steps, result := c.exprs(n.Steps), c.expr(n.Result)
	return func(t *Thread) Value {
		for _, step := range steps {
			step(t)
		}
		return result(t)
	}
}

func (c *compiler) conditional(n *bind.Conditional) exprCode {
	cond, then, otherwise := c.cond(n.Cond), c.expr(n.Then), c.expr(n.Else)
	if n.IsWritten {
		start, end, plain := n.Start, n.End, cond
		cond = func(t *Thread) bool { return t.traced(start, end, plain(t)) }
	}
	return func(t *Thread) Value {
		if cond(t) {
			return then(t)
		}
		return otherwise(t)
	}
}

func (c *compiler) concat(n *bind.Concat) exprCode {
	parts, pos := c.exprs(n.Parts), n.Start
	return func(t *Thread) Value {
		var joined strings.Builder
		longest := 0
		for _, part := range parts {
			v := part(t)
			if v.O == unknownObject {
				t.markInexactAtPos(pos, "an unknown value became part of a text")
			}
			t.at(pos)
			t.Charge(int64(len(v.Text())))
			joined.WriteString(v.Text())
			longest = max(longest, len(v.Text()))
		}
		if joined.Len() == longest { // .NET may return the one part that is not empty
			return t.NewString(joined.String())
		}
		return t.NewFreshString(joined.String())
	}
}

func (c *compiler) newObject(n *bind.New) exprCode {
	class, pos := c.typeOf(n.T), n.Start
	var ctor *Func
	if n.Ctor.Member != nil {
		ctor = c.callee(n.Ctor)
	} else {
		ctor = class.Method(symbols.ConstructorName)
	}
	if ctor == nil && class.IsValue() {
		return constant(Value{})
	}
	if ctor == nil {
		return c.fault(n.Typed, class.Symbol.String()+" cannot be constructed")
	}
	args, hasInArgs := c.arguments(ctor.Member, n.Args)
	construct := func(t *Thread) Value { return t.construct(ctor, t.pushCall(Value{}, args), pos) }
	code := checkInArgs(hasInArgs, pos, construct)
	if n.Ctor.Member != nil {
		return code
	}
	// new T() goes through reflection, which wraps what the constructor throws.
	return func(t *Thread) (made Value) {
		if thrown := t.Try(func() { made = code(t) }); thrown != nil {
			const message = "Exception has been thrown by the target of an invocation."
			t.rethrowWithin(thrown, "System.Reflection.TargetInvocationException", message)
		}
		return made
	}
}

func (c *compiler) newArray(n *bind.NewArray) exprCode {
	class, sizes, elements, pos := c.typeOf(n.T), c.exprs(n.Sizes), c.exprs(n.Elements), n.Start
	return func(t *Thread) Value {
		lengths := make([]int, 0, 4)
		for _, size := range sizes {
			v := size(t)
			if v.O != nil {
				return Unknown
			}
			lengths = append(lengths, v.Int())
		}
		t.at(pos)
		made := t.newArray(class, lengths)
		for i, element := range elements {
			t.setElement(made, i, element(t), pos)
		}
		return Ref(made)
	}
}
