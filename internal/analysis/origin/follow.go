package origin

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// The bounds on following one value.
const (
	maxDepth   = 40
	maxSources = 100
)

// follower collects the sources of one value.
type follower struct {
	*reader
	stack   []link
	text    string // the value, if it is a text
	isText  bool
	sources []Source
	seen    map[visit]bool
}

type visit struct {
	x     syntax.Expr
	frame int
}

// way is how an expression was reached from the value.
type way struct {
	code    *code
	frame   int // in the stack; -1 in a member that is not on it
	role    Role
	defines string
	sign    int
	isWhole bool
	value   int // the expression's own, if isKnown
	isKnown bool
	depth   int
}

// part is the way to an operand of which nothing more is known.
func (w way) part() way {
	w.sign, w.isWhole, w.isKnown = 0, false, false
	return w
}

func (w way) into(c *code, frame int, role Role, name string) way {
	w.code, w.frame, w.role, w.defines = c, frame, role, name
	return w
}

// follow returns the sources of one of an element's fields.
func (r *reader) follow(stack []link, call *gump.DrawCall, field string) []Source {
	if len(stack) == 0 {
		return nil
	}
	f := &follower{reader: r, stack: stack, isText: gump.IsText(field), seen: map[visit]bool{}}
	start := way{code: stack[0].code, sign: 1, isWhole: true}
	start.value, start.isKnown = call.Number(field)
	if f.isText {
		f.text = call.Value(field)
	}
	takes := func(param *syntax.Param) bool { return dialect.TakesField(param.Name, string(call.Type), field) }
	params := stack[0].callee.Decl().Params
	if i := slices.IndexFunc(params, takes); i >= 0 {
		f.source(stack[0].argument(params, i), start)
	} else if made := stack[0].newEntry(); made != nil {
		params = stack[0].code.constructorOf(made).Decl().Params
		if i := slices.IndexFunc(params, takes); i >= 0 {
			f.source(argumentFor(made.Args, params, i, false), start)
		}
	}
	return f.sources
}

// newEntry finds the entry of Add(new GumpLabel(...)), which may have been put in a variable or field first.
func (f *Frame) newEntry() *syntax.New {
	if len(f.Args) != 1 {
		return nil
	}
	entry := f.Args[0].Value
	if local := f.code.symbolOf(entry).Local; local.Name != "" {
		for _, each := range f.code.locals[local.Declaration.Start] {
			if each.end <= f.position {
				entry = each.value
			}
		}
	} else if field := f.code.symbolOf(entry).Member; field != nil && field.Kind == symbols.Field {
		entry = f.lastAssigned(field)
	}
	if made, isNew := entry.(*syntax.New); isNew && f.code.constructorOf(made) != nil {
		return made
	}
	return nil
}

// lastAssigned returns what the frame's member assigns to a field last before the call, or nil.
func (f *Frame) lastAssigned(field *symbols.Member) (value syntax.Expr) {
	for _, body := range f.code.bodies {
		syntax.Inspect(body, func(node syntax.Node) bool {
			set, isSet := node.(*syntax.Assign)
			if isSet && set.Range().End <= f.position && f.code.symbolOf(set.Target).Member == field {
				value = set.Value
			}
			return true
		})
	}
	return value
}

// source records an expression, and follows what it is made of. Of a choice it records each branch that may
// have been taken.
func (f *follower) source(x syntax.Expr, w way) {
	x = Unparen(x)
	w.depth++
	if x == nil || w.depth > maxDepth || len(f.sources) >= maxSources || f.seen[visit{x, w.frame}] {
		return
	}
	f.seen[visit{x, w.frame}] = true
	if branches := branchesOf(x); branches != nil {
		for _, branch := range branches {
			f.source(branch, w)
		}
		return
	}
	if f.cannotBe(x, w) {
		return
	}
	at := len(f.sources)
	f.sources = append(f.sources, Source{
		Place: w.code.Place, Span: w.code.File.Span(x), Expr: x, Role: w.role, Form: formOf(x),
		Frame: w.frame, Defines: w.defines, Sign: w.sign, IsWhole: w.isWhole, IsConstant: w.code.isConstant(x),
	})
	if f.parts(x, w) {
		f.sources[at].Form = Parameter
	}
}

// IsChoice reports whether an expression gives the value of one of its branches.
func IsChoice(x syntax.Expr) bool { return branchesOf(x) != nil }

func branchesOf(x syntax.Expr) (branches []syntax.Expr) {
	switch x := x.(type) {
	case *syntax.Conditional:
		return []syntax.Expr{x.Then, x.Else}
	case *syntax.SwitchExpr:
		for _, arm := range x.Arms {
			branches = append(branches, arm.Value)
		}
	case *syntax.Binary:
		if x.Op == syntax.OpCoalesce {
			return []syntax.Expr{x.X, x.Y}
		}
	}
	return branches
}

// cannotBe reports whether a literal differs from what the run had there.
func (f *follower) cannotBe(x syntax.Expr, w way) bool {
	if n, isNumber := IntOf(x); isNumber {
		return f.isText || w.isKnown && n != w.value
	}
	literal, isLiteral := x.(*syntax.Literal)
	if !isLiteral || !f.isText {
		return false
	}
	if literal.Kind != syntax.StringLiteral {
		return f.text != "" || literal.Kind != syntax.NullLiteral
	}
	if w.isWhole {
		return literal.Text != f.text
	}
	return !strings.Contains(f.text, literal.Text) && !strings.ContainsAny(literal.Text, "{}")
}

func formOf(x syntax.Expr) Form {
	if _, isNumber := IntOf(x); isNumber {
		return Literal
	}
	switch x.(type) {
	case *syntax.Literal, *syntax.Interpolated:
		return Literal
	case *syntax.Name, *syntax.MemberAccess:
		return Name
	}
	return Computed
}

// parts follows the operands of an expression. It reports whether that is a parameter whose argument was found.
func (f *follower) parts(x syntax.Expr, w way) (isPassed bool) {
	switch x := x.(type) {
	case *syntax.Name:
		return f.name(x, w)
	case *syntax.MemberAccess:
		f.name(x, w)
		f.row(x, w)
	case *syntax.Index:
		f.table(x.X, w, func(entry syntax.Expr, w way) { f.source(entry, w) })
	case *syntax.Binary:
		if (x.Op == syntax.OpAdd || x.Op == syntax.OpSub) && !f.isText {
			f.sum(x, w)
		} else {
			f.operand(x.X, w.part())
			f.operand(x.Y, w.part())
		}
	case *syntax.Unary:
		if formOf(x) != Literal {
			f.operand(x.X, w.part())
		}
	case *syntax.Cast:
		f.operand(x.X, w.part())
	case *syntax.Assign:
		f.operand(x.Value, w.part())
	case *syntax.Interpolated:
		for _, hole := range x.Holes {
			f.operand(hole.Value, w.part())
		}
	case *syntax.Call:
		f.call(x, w)
	}
	return false
}

// operand follows a part of a source. It is a source of its own only if it is a literal, or a choice.
func (f *follower) operand(x syntax.Expr, w way) {
	x = Unparen(x)
	w.depth++
	switch {
	case x == nil || w.depth > maxDepth:
	case IsChoice(x) || formOf(x) == Literal:
		f.source(x, w.part())
	default:
		f.parts(x, w)
	}
}

func (f *follower) sum(x syntax.Expr, w way) {
	rest, unknowns := w.value, 0
	terms := Terms(x)
	for _, term := range terms {
		if n, isNumber := IntOf(term.X); isNumber {
			rest -= term.Sign * n
		} else {
			unknowns++
		}
	}
	for _, term := range terms {
		inner := w
		inner.sign, inner.isWhole = w.sign*term.Sign, false
		inner.value, inner.isKnown = rest*term.Sign, w.isKnown && unknowns == 1
		f.operand(term.X, inner)
	}
}

func (f *follower) call(x *syntax.Call, w way) {
	for i, arg := range x.Args {
		before := len(f.sources)
		f.operand(arg.Value, w.part())
		if i == 0 && len(x.Args) > 1 && strings.Contains(CalledName(x), "Format") {
			for j := before; j < len(f.sources); j++ {
				f.sources[j].IsFormat = true
			}
		}
	}
	if access, isAccess := x.Fun.(*syntax.MemberAccess); isAccess && f.isText {
		f.operand(access.X, w.part())
	}
	if method := w.code.symbolOf(x.Fun).Member; method != nil && method.Kind == symbols.Method {
		f.member(method, w)
	}
}

func (f *follower) name(x syntax.Expr, w way) (isPassed bool) {
	switch symbol := w.code.symbolOf(x); {
	case symbol.Local.Name != "":
		return f.holders(x, w, f.source)
	case symbol.Member != nil && (symbol.Member.IsStatic() || isOnThis(x)):
		f.member(symbol.Member, w)
	}
	return false
}

func isOnThis(x syntax.Expr) bool {
	access, isAccess := x.(*syntax.MemberAccess)
	if !isAccess {
		return true
	}
	_, isThis := access.X.(*syntax.ThisExpr)
	return isThis
}

// local hands over the assignments that may reach a use of a variable, the nearest first, and then its argument.
func (f *follower) local(local model.Local, use syntax.Extent, w way, reach func(syntax.Expr, way)) (isPassed bool) {
	stores := w.code.locals[local.Declaration.Start]
	if slices.ContainsFunc(stores, isStep) || w.code.counted[local.Declaration.Start] {
		w.isKnown, w.isWhole = false, false
	}
	for _, each := range slices.Backward(stores) {
		if each.end > use.Start {
			continue
		}
		f.stored(each, w.into(w.code, w.frame, Definition, local.Name), reach)
		if each.op == syntax.OpNone && Contains(each.within, use) {
			return false
		}
	}
	for i := w.frame; i >= 0 && i+1 < len(f.stack); i++ {
		params := f.stack[i].params()
		// By name, since a running program keeps the places that a signature had before bodies were swapped.
		index := slices.IndexFunc(params, func(p *syntax.Param) bool { return p.Name == local.Name })
		if caller := f.stack[i+1]; index >= 0 && f.stack[i].code == w.code {
			arg := caller.argument(params, index)
			if arg != nil && caller.isDirect {
				reach(arg, w.into(caller.code, i+1, Argument, ""))
			}
			return arg != nil && caller.isDirect
		}
	}
	return false
}

func isStep(s store) bool { return s.op != syntax.OpNone }

func (f *follower) stored(s store, w way, reach func(syntax.Expr, way)) {
	if s.op != syntax.OpNone {
		w.role, w.isKnown, w.isWhole = Step, false, false
	}
	switch {
	case s.op == syntax.OpNone:
	case s.op == syntax.OpAdd && !s.inLoop:
	case s.op == syntax.OpSub && !s.inLoop:
		w.sign = -w.sign
	default:
		w.sign = 0
	}
	reach(s.value, w)
}

func (f *follower) member(m *symbols.Member, w way) { f.definitions(m, w, f.source) }

// definitions hands over what a member is initialised with, is assigned, or returns.
func (f *follower) definitions(m *symbols.Member, w way, reach func(syntax.Expr, way)) {
	if m.IsVirtual() && f.shown != nil && f.shown.DerivesFrom(m.Owner) {
		m = f.shown.Dispatch(m.InOwner()).Member
	}
	isOfGumps := m.IsStatic() || dialect.IsGump(m.Owner)
	if !isEditable(m) || !isOfGumps || m.Owner.Kind == symbols.Enum || m.IsImplied() {
		return
	}
	c := f.codeOf(m)
	if c.init != nil {
		reach(c.init, w.into(c, -1, Definition, m.Name))
	}
	for _, result := range c.results() {
		reach(result, w.into(c, -1, Definition, m.Name))
	}
	if m.Kind == symbols.Method || m.Modifiers.Has(syntax.Const) {
		return
	}
	stores := f.storesInto(m)
	if slices.ContainsFunc(stores, isStep) {
		w.isKnown, w.isWhole = false, false
	}
	for _, each := range stores {
		frame := slices.IndexFunc(f.stack, func(l link) bool { return l.code == each.code })
		f.stored(each, w.into(each.code, frame, Definition, m.Name), reach)
	}
}

// results lists what a method or getter returns.
func (c *code) results() (results []syntax.Expr) {
	for _, body := range c.bodies {
		if x, isExpr := body.(syntax.Expr); isExpr {
			if x != c.init {
				results = append(results, x)
			}
			continue
		}
		syntax.Inspect(body, func(node syntax.Node) bool {
			if returned, isReturn := node.(*syntax.Return); isReturn && returned.X != nil {
				results = append(results, returned.X)
			}
			_, isExpr := node.(syntax.Expr)
			return !isExpr
		})
	}
	return results
}
