package dataflow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// value walks an expression, which may be nil.
func (c *checker) value(node bind.Expr) {
	switch x := node.(type) {
	case nil, *bind.Const, *bind.Default:
	case *bind.Local, *bind.Deref, *bind.Field, *bind.Property:
		c.load(x)
	case *bind.Assign:
		c.assign(x)
	case *bind.Call:
		c.call(x)
	case *bind.New:
		if x.Ctor.Member != nil {
			c.arguments(x.Args, x.Ctor.Params())
		}
	case *bind.LocalCall:
		c.arguments(x.Args, x.Func.Signature())
		c.unassigned &= c.useLocalFunc(x.Func, x).keeps
	case *bind.Lambda:
		if x.Func.IsLocalFunc() {
			c.useLocalFunc(x.Func, x)
		} else {
			c.lambda(x.Func)
		}
	case *bind.Address: // not an argument in its place, so it may be out
		c.locate(x.X)
		c.fill(x.X)
	case *bind.Binary:
		c.binary(x)
	case *bind.Convert:
		c.operand(x.X)
	case *bind.Conditional:
		c.state = join(c.conditional(x))
	case *bind.Throw:
		c.value(x.X)
		c.state = state{}
	case *bind.Unknown:
		c.unknown(x)
	default:
		c.children(x)
	}
}

func (c *checker) children(x bind.Expr) {
	for _, child := range bind.Children(x) {
		if part, isExpr := child.(bind.Expr); isExpr {
			c.value(part)
		}
	}
}

func (c *checker) values(xs []bind.Expr) {
	for _, x := range xs {
		c.value(x)
	}
}

func (c *checker) load(x bind.Expr) {
	if c.unassigned != 0 {
		if v, isTracked := c.place(x); isTracked {
			c.read(v, x)
			return
		}
	}
	switch x := x.(type) {
	case *bind.Deref:
		c.value(x.X)
	case *bind.Field:
		c.value(x.X)
	case *bind.Property:
		c.value(x.X)
		c.values(x.Args)
	}
}

// locate walks what is evaluated to find the target of an assignment.
func (c *checker) locate(target bind.Expr) {
	if _, isTracked := c.place(target); !isTracked {
		c.value(target)
	}
}

func (c *checker) fill(target bind.Expr) {
	if v, isTracked := c.place(target); isTracked {
		c.unassigned &^= v.slots()
	}
}

func (c *checker) assign(x *bind.Assign) {
	c.locate(x.Target)
	if local, isLocal := x.Target.(*bind.Local); isLocal && local.Var.Name == "" {
		c.operand(x.Value)
	} else {
		c.value(x.Value)
	}
	c.fill(x.Target)
}

func (c *checker) call(x *bind.Call) {
	if c.unassigned != 0 && mayBeLeftOut(x.Method.Member) {
		before := c.state
		c.unassigned = 0
		c.children(x)
		c.state = before
		c.assumeAssigned(x)
		return
	}
	c.value(x.X)
	c.arguments(x.Args, x.Method.Params())
}

// mayBeLeftOut reports whether the compiler may drop calls to a method together with their arguments.
func mayBeLeftOut(m *symbols.Member) bool {
	isConditional := func(a *syntax.Attribute) bool {
		return a.Type != nil && strings.HasPrefix(a.Type.Name, "Conditional")
	}
	return m.Modifiers.Has(syntax.Partial) && !m.Body().Exists() ||
		slices.ContainsFunc(m.Root().Decl().Attributes, isConditional)
}

// arguments assigns the out arguments only after all have been evaluated.
func (c *checker) arguments(args []bind.Expr, params []symbols.Param) {
	for i, arg := range args {
		switch address, isAddress := arg.(*bind.Address); {
		case !isAddress:
			c.value(arg)
		case i < len(params) && params[i].Modifiers.Has(syntax.Ref):
			c.value(address.X)
		default:
			c.locate(address.X)
		}
	}
	for _, arg := range args {
		if address, isAddress := arg.(*bind.Address); isAddress {
			c.fill(address.X)
		}
	}
}

// unknown walks what did not bind. It reads nothing, and may assign any variable that it names.
func (c *checker) unknown(x *bind.Unknown) {
	if c.unassigned != 0 {
		c.assumeAssigned(x)
	}
	before := c.state
	c.unassigned = 0
	c.values(x.Operands) // for the lambdas in them
	c.state = before
}

func (c *checker) assumeAssigned(x bind.Expr) {
	for at := c.frame; at != nil; at = at.outer {
		if len(at.fn.LocalFuncs) > 0 {
			c.unassigned = 0
		}
	}
	text := c.text(x)
	for _, v := range c.tracked {
		isNamed := func(node syntax.Node) bool {
			local, isLocal := node.(*bind.Local)
			return isLocal && local.Var == v.Variable
		}
		if c.unassigned&v.slots() == 0 {
			continue
		}
		if v.Variable == v.Owner.This || hasWord(text, v.Name) || bind.Any(x, isNamed) {
			c.unassigned &^= v.slots()
		}
	}
}

func hasWord(text, word string) bool {
	isSeparator := func(r rune) bool { return r < 0x80 && !isWordByte(byte(r)) }
	for each := range strings.FieldsFuncSeq(text, isSeparator) {
		if each == word {
			return true
		}
	}
	return false
}
