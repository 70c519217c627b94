package bind

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// constant is the value of a const field or enum member, and what the value depends on.
type constant struct {
	value       Expr
	diagnostics []*symbols.Diagnostic
	folded      []*symbols.Member
}

// FoldedInto lists the constants from which a bound constant's value was computed.
func (c *Context) FoldedInto(m *symbols.Member) []*symbols.Member { return c.constants[m].folded }

// IsMadeFrom reports whether a bound constant is one of some members, or was computed from one.
func (c *Context) IsMadeFrom(m *symbols.Member, members []*symbols.Member) bool {
	seen := []*symbols.Member{m}
	for i := 0; i < len(seen); i++ {
		if slices.Contains(members, seen[i]) {
			return true
		}
		for _, part := range c.FoldedInto(seen[i]) {
			if !slices.Contains(seen, part) {
				seen = append(seen, part)
			}
		}
	}
	return false
}

// ForgetConstants drops the values that were computed from some members, whose source has been replaced.
func (c *Context) ForgetConstants(changed []*symbols.Member) {
	if len(changed) == 0 {
		return
	}
	var stale []*symbols.Member
	for m := range c.constants {
		if c.IsMadeFrom(m, changed) {
			stale = append(stale, m)
		}
	}
	for _, m := range stale {
		delete(c.constants, m)
	}
}

// fold notes a member whose use leaves no node in the tree.
func (b *binder) fold(m *symbols.Member) {
	if last := len(b.fn.Folded) - 1; m.Owner.Origin != symbols.Library && (last < 0 || b.fn.Folded[last] != m) {
		b.fn.Folded = append(b.fn.Folded, m)
	}
}

// Constant returns the value of a const field or enum member: a *Const, a *Default for null,
// a call for a decimal, or an *Unknown.
func (c *Context) Constant(m *symbols.Member) Expr {
	if found := c.constants[m].value; found != nil {
		return found
	}
	b := c.newBinder(&Function{Member: m, Part: m.Part}, m.Scope())
	where := m.Decl().Extent
	c.constants[m] = constant{value: b.fault(where, nil, "the constant %s depends on itself", m.FullName())}
	var value Expr
	if m.Decl().Init.Exists() {
		value = b.initialValue(m)
	} else if m.Owner.Kind == symbols.Enum {
		value = b.nextEnumValue(m)
	}
	value = b.asConstant(value)
	_, isConst := value.(*Const)
	_, isNull := value.(*Default)
	if !isConst && !isNull && (m.Type().Primitive != symbols.Decimal || b.fn.Slots > 0) {
		unknown := b.unknown(where, nil, "the value of %s is not known", m.FullName())
		unknown.T = m.Type()
		value = unknown
	}
	c.constants[m] = constant{value, b.fn.Diagnostics, b.fn.Folded}
	return value
}

// asConstant gives a decimal constant a form that relocate can move, where only its type matters.
func (b *binder) asConstant(x Expr) Expr {
	if b.isChecking && x != nil && x.Type().Primitive == symbols.Decimal {
		return &Default{Typed: at(x, x.Type())}
	}
	return x
}

// nextEnumValue counts on from the last member whose value is written or already known.
func (b *binder) nextEnumValue(m *symbols.Member) Expr {
	members := m.Owner.Members()
	position := slices.Index(members, m)
	for earlier := position - 1; earlier >= 0; earlier-- {
		if other := members[earlier]; b.constants[other].value != nil || other.Decl().Init.Exists() {
			b.fold(other)
			if last, isConst := b.Constant(other).(*Const); isConst {
				return &Const{Typed: last.Typed, N: last.N + int64(position-earlier)}
			}
			return nil
		}
	}
	return &Const{Typed: at(m.Decl(), m.Owner), N: int64(position)}
}

// relocate copies a constant to the place where it is used.
func relocate(node syntax.Node, x Expr, member *symbols.Member) Expr {
	switch x := x.(type) {
	case *Const:
		return &Const{Typed: at(node, x.T), N: x.N, Text: x.Text, Member: member}
	case *Default:
		return &Default{Typed: at(node, x.T)}
	case *Unknown:
		return &Unknown{Typed: at(node, x.T), Message: x.Message, IsFault: x.IsFault}
	}
	return x
}

var literalTypes = [...]symbols.Primitive{
	syntax.BoolLiteral: symbols.Bool, syntax.CharLiteral: symbols.Char, syntax.IntLiteral: symbols.Int,
	syntax.UintLiteral: symbols.UInt, syntax.LongLiteral: symbols.Long, syntax.UlongLiteral: symbols.ULong,
}

func (b *binder) literal(n *syntax.Literal) Expr {
	switch n.Kind {
	case syntax.NullLiteral:
		return &nullLiteral{Typed: at(n, nil)}
	case syntax.StringLiteral:
		return b.text(n, n.Text)
	case syntax.FloatLiteral:
		return &Const{Typed: at(n, b.Universe.Primitive(symbols.Float)), N: arith.Bits(float64(float32(n.Float)))}
	case syntax.DoubleLiteral:
		return &Const{Typed: at(n, b.Universe.Primitive(symbols.Double)), N: arith.Bits(n.Float)}
	case syntax.DecimalLiteral:
		digits := n.Text
		if f, err := strconv.ParseFloat(digits, 64); err == nil && strings.ContainsAny(digits, "eE") {
			digits = strconv.FormatFloat(f, 'f', -1, 64)
		}
		return b.callStatic(n, b.Universe.Primitive(symbols.Decimal), "Parse", b.text(n, digits))
	case syntax.UTF8Literal:
		element := b.Universe.Primitive(symbols.Byte)
		bytes := make([]Expr, len(n.Text))
		for i := range bytes {
			bytes[i] = &Const{Typed: at(n, element), N: int64(n.Text[i])}
		}
		return b.convert(b.vector(n, element, bytes), b.Universe.Known("System.ReadOnlySpan`1").Instantiate(element))
	default:
		return &Const{Typed: at(n, b.Universe.Primitive(literalTypes[n.Kind])), N: int64(n.Int)}
	}
}

// negatedLimit reads -2147483648 and -9223372036854775808, whose digits alone fit no signed type.
func (b *binder) negatedLimit(n *syntax.Unary) Expr {
	literal, isLiteral := n.X.(*syntax.Literal)
	switch {
	case !isLiteral || n.Op != syntax.OpNeg:
	case literal.Kind == syntax.UintLiteral && literal.Int == 1<<31:
		return b.integer(n, math.MinInt32)
	case literal.Kind == syntax.UlongLiteral && literal.Int == 1<<63:
		return &Const{Typed: at(n, b.Universe.Primitive(symbols.Long)), N: math.MinInt64}
	}
	return nil
}

func (b *binder) defaultOf(node syntax.Node, t *Type) Expr {
	if p := t.Underlying().Primitive; p == symbols.Bool || p.IsNumeric() {
		return &Const{Typed: at(node, t)}
	}
	return &Default{Typed: at(node, t)}
}

func (b *binder) sizeOf(n *syntax.SizeOf) Expr {
	if size := arith.Size(b.resolveType(n.Type).Underlying().Primitive); size > 0 {
		return b.integer(n, size)
	}
	return b.unknown(n, nil, "the size of %s is not known", n.Type)
}
