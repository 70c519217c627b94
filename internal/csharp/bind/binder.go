package bind

import (
	"fmt"
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxWork bounds the expressions bound for one member, since nested lambdas are bound once per overload.
const maxWork = 2_000_000

// Context binds the members of one universe. Like it, a Context belongs to one goroutine at a time.
type Context struct {
	Universe *symbols.Universe

	defines   []string
	constants map[*symbols.Member]constant
	work      int
	recording *recorder  // set while Record runs
	spare     *candidate // one that did not apply, whose memory the next can use
	probing   *Probe     // set while Probe runs
	checks

	boolType, intType, stringType, objectType, voidType, unknownType *Type
}

// NewContext returns a binder for a universe that is compiled with the given preprocessor symbols.
func NewContext(u *symbols.Universe, defines []string) *Context {
	return &Context{
		Universe: u, defines: defines, constants: map[*symbols.Member]constant{},
		boolType: u.Primitive(symbols.Bool), intType: u.Primitive(symbols.Int),
		stringType: u.Primitive(symbols.String), objectType: u.Primitive(symbols.Object),
		voidType: u.Primitive(symbols.Void), unknownType: u.Missing("?"),
		checks: checks{
			isChecking: u.IsChecking(), switchArms: map[Expr][]Expr{}, lookups: map[lookupKey][]symbols.Ref{},
		},
	}
}

// binder binds the code of one scope. Entering a scope makes a new one.
type binder struct {
	*Context
	scope   *symbols.Scope
	fn      *Function
	outer   *binder
	block   *Block
	this    *Variable
	locals  []*Function
	labels  []*Label
	checked bool

	// These matter only to the checks.
	isUnchecked    bool // unchecked is written, which lets constants overflow
	isLoop         bool
	continuesOuter bool // the rest of a block after a using declaration, which is no scope of its own
	stage          stage
	decls          []*syntax.LocalDecl // of the scope's own statements

	receiver Expr      // what a *syntax.Receiver stands for
	caught   *Variable // what a bare throw rethrows
	inSwitch *switchScope
	recorder *recorder // nil unless the names of this code are wanted
}

// stage tells code that runs before its object exists from the rest.
type stage uint8

const (
	inBody stage = iota
	inInitializer
	inChainCall // the arguments of base(...) or this(...)
)

func (c *Context) newBinder(fn *Function, scope *symbols.Scope) *binder {
	fn.Body = &Block{}
	isChecked := fn.Part != nil && fn.Part.Unit.Source.File().IsChecked()
	return &binder{Context: c, scope: scope, fn: fn, block: fn.Body, checked: isChecked}
}

// enter opens a scope of local names.
func (b *binder) enter(node syntax.Node) *binder {
	inner := *b
	inner.outer, inner.block, inner.locals, inner.labels = b, &Block{Extent: node.Range()}, nil, nil
	inner.decls, inner.continuesOuter = nil, false
	return &inner
}

// enterFunction opens a lambda or local function.
func (b *binder) enterFunction(node syntax.Node, fn *Function) *binder {
	inner := b.enter(node)
	fn.Member, fn.Part, fn.Parent, fn.Body = b.fn.Member, b.fn.Part, b.fn, inner.block
	fn.TypeParams = slices.Concat(b.fn.TypeParams, fn.ownTypeParams)
	fn.Head = syntax.Head(node)
	inner.fn, inner.caught, inner.inSwitch = fn, nil, nil
	return inner
}

func (b *binder) emit(stmts ...Stmt) { b.block.Stmts = append(b.block.Stmts, stmts...) }

func (b *binder) eval(x Expr) { b.emit(&Eval{Extent: x.Range(), X: x}) }

func (b *binder) newVariable(node syntax.Node, name string, t *Type) *Variable {
	b.fn.Slots++
	return &Variable{Name: name, Type: t, Owner: b.fn, Pos: node.Range().Start, Slot: b.fn.Slots - 1}
}

func (b *binder) declare(node syntax.Node, name string, t *Type) *Variable {
	if b.isChecking {
		b.checkNewName(node, name)
	}
	v := b.newVariable(node, name, t)
	b.block.Vars = append(b.block.Vars, v)
	b.recordVariable(node, v)
	return v
}

func (b *binder) declareParams(node syntax.Node, params []symbols.Param) {
	b.fn.params = params
	for _, param := range params {
		v := b.newVariable(node, param.Name, param.Type)
		v.IsRef, v.IsReadonly = param.IsByRef(), param.Modifiers.Has(syntax.In)
		if param.Decl != nil {
			v.Pos = param.Decl.Start
			b.recordVariable(param.Decl, v)
		} else if b.recorder != nil {
			b.recordVariable(syntax.Extent{}, v)
		}
		b.fn.Params = append(b.fn.Params, v)
	}
}

// variables lists the names that this scope itself declares.
func (b *binder) variables() [2][]*Variable {
	if b.block == b.fn.Body {
		return [2][]*Variable{b.block.Vars, b.fn.Params}
	}
	return [2][]*Variable{b.block.Vars}
}

// use reads a variable, capturing it if it belongs to an enclosing function.
func (b *binder) use(node syntax.Node, v *Variable) Expr {
	if v.constant != nil {
		return relocate(node, v.constant, nil)
	}
	if v.Owner != b.fn && b.isChecking {
		b.checkCapture(node, v)
	}
	if v.Owner != b.fn && !slices.Contains(b.fn.outer, v) {
		v.IsCaptured = true
		b.fn.outer = append(b.fn.outer, v)
	}
	local := &Local{Typed: at(node, v.Type), Var: v}
	if v.IsRef {
		return &Deref{Typed: local.Typed, X: local}
	}
	return local
}

// spill evaluates x once: it returns a temporary, and appends the step that fills it.
func (b *binder) spill(x Expr, steps *[]Expr) Expr {
	switch x.(type) {
	case *Const, *Default:
		return x
	}
	temp := &Local{Typed: at(x, x.Type()), Var: b.newVariable(x, "", x.Type())}
	*steps = append(*steps, store(temp, x))
	return temp
}

func store(target, value Expr) Expr {
	return &Assign{Typed: at(value, target.Type()), Target: target, Value: value}
}

func sequence(node syntax.Node, steps []Expr, result Expr) Expr {
	if len(steps) == 0 {
		return result
	}
	return &Sequence{Typed: at(node, result.Type()), Steps: steps, Result: result}
}

func choose(node syntax.Node, cond, then, otherwise Expr) *Conditional {
	return &Conditional{Typed: at(node, then.Type()), Cond: cond, Then: then, Else: otherwise}
}

func (b *binder) boolean(node syntax.Node, value bool) Expr {
	if value {
		return &Const{Typed: at(node, b.boolType), N: 1}
	}
	return &Const{Typed: at(node, b.boolType)}
}

func (b *binder) integer(node syntax.Node, n int) Expr {
	return &Const{Typed: at(node, b.intType), N: int64(n)}
}

func (b *binder) text(node syntax.Node, s string) Expr {
	return &Const{Typed: at(node, b.stringType), Text: s}
}

// unknown stands for code that does not bind, perhaps because our library lacks what it uses.
func (b *binder) unknown(node syntax.Node, operands []Expr, format string, args ...any) *Unknown {
	b.doubts++
	made := &Unknown{Typed: at(node, b.unknownType), Message: fmt.Sprintf(format, args...)}
	for _, x := range operands {
		switch x := x.(type) {
		case nil, *container:
		case *unboundLambda, *methodGroup:
			made.IsFault = true // the callee may run it
		case *openVariable:
			made.Operands = append(made.Operands, x.finish(b.unknownType))
		default:
			made.Operands = append(made.Operands, b.toNatural(x))
		}
	}
	return made
}

// fault stands for script code that is wrong, or that we cannot run.
func (b *binder) fault(node syntax.Node, operands []Expr, format string, args ...any) *Unknown {
	made := b.unknown(node, operands, format, args...)
	made.IsFault = true
	return made
}

// unresolved is unknown for a member of a library or missing type, and a fault for one of a script's.
// Only the library has real members that we cannot run.
func (b *binder) unresolved(node syntax.Node, owner *Type, operands []Expr, member string) *Unknown {
	if owner.Origin == symbols.Library {
		return b.unknown(node, operands, "%s.%s is not available", owner, member)
	}
	made := b.unknown(node, operands, "%s.%s was not found", owner, member)
	made.IsFault = true
	return made
}

func isMissing(x Expr) bool { return x.Type() != nil && x.Type().Kind == symbols.Missing }

// onMissing stands for an operation on a value of a missing type. It has no message if an operand already has one.
func (b *binder) onMissing(node syntax.Node, operands ...Expr) *Unknown {
	for _, x := range operands {
		if _, isNoted := x.(*Unknown); !isNoted && x != nil && isMissing(x) && x.Type() != b.unknownType {
			return b.unknown(node, operands, "the type %s is not available", x.Type().Name)
		}
	}
	return b.unknown(node, operands, "")
}
