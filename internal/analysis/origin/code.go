package origin

import (
	"cmp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// reader reads each member once for a gump.
type reader struct {
	view   *model.View
	shown  *symbols.Type
	codes  map[*symbols.Member]*code
	frames map[src.Span]*Frame
	stores map[*symbols.Member][]store
}

func newReader(view *model.View, shown *symbols.Type) *reader {
	return &reader{
		view: view, shown: shown, codes: map[*symbols.Member]*code{}, frames: map[src.Span]*Frame{},
		stores: map[*symbols.Member][]store{},
	}
}

// code is a member's syntax, with the meaning of its names.
type code struct {
	*Place
	member *symbols.Member
	bodies []syntax.Node
	init   syntax.Expr
	names  map[int32]model.Symbol // by offset; of new T(), the constructor
	locals map[int32][]store      // by the offset of the variable's declaration
	fields map[*symbols.Member][]store

	counted  map[int32]bool        // the variables that ++ or -- steps
	iterated map[int32]syntax.Expr // what each foreach variable goes through
}

// store is an assignment, or the initial value of a variable.
type store struct {
	code   *code
	value  syntax.Expr
	op     syntax.Op
	end    int32
	within syntax.Extent // the statements that cannot be reached past it without it
	inLoop bool
}

func (r *reader) codeOf(m *symbols.Member) *code {
	m = cmp.Or(m.Parent, m)
	if known := r.codes[m]; known != nil {
		return known
	}
	c := &code{
		Place: placeOf(m), member: m, names: map[int32]model.Symbol{},
		locals: map[int32][]store{}, fields: map[*symbols.Member][]store{},
		counted: map[int32]bool{}, iterated: map[int32]syntax.Expr{},
	}
	r.codes[m] = c
	for _, ref := range r.view.ReferencesIn(m) {
		if ref.Span.End > ref.Span.Start {
			c.names[ref.Span.Start] = ref.Symbol
		}
	}
	m.Decl().EachBody(func(body syntax.Body) {
		tree, _ := c.File.ParseBody(body)
		if body == m.Decl().Init {
			c.init, _ = tree.(syntax.Expr)
		}
		c.bodies = append(c.bodies, tree)
		walkPaths(tree, c.noteStores)
	})
	return c
}

func placeOf(m *symbols.Member) *Place {
	name, member := m.Owner.Name+"."+m.Name, m.Name
	if m.Kind == symbols.Constructor {
		name, member = m.Owner.Name+"'s constructor", m.Owner.Name
	}
	return &Place{
		File: m.Part.Unit.Source.File(), Class: m.Owner.FullName(), Name: name, Member: member,
		IsExtension: m.IsExtension(),
		IsInGump:    dialect.IsGump(m.Owner) && !m.IsStatic(),
		IsPrivate:   !m.Modifiers.Has(syntax.Public | syntax.Protected | syntax.Internal),
		ButtonType:  NameIn(m.Part, dialect.GumpButtonType),
	}
}

// NameIn returns the short name of a class if code in a type can use that, and else its full name.
func NameIn(part *symbols.Part, class string) string {
	short := dialect.ShortName(class)
	if found := part.Scope().Find("", short, nil).Type; found != nil && found.FullName() == class {
		return short
	}
	return class
}

// walkPaths visits each node of a tree with those around it. The path ends with the node, and must not be kept.
func walkPaths(tree syntax.Node, visit func(path []syntax.Node)) {
	var path []syntax.Node
	syntax.Inspect(tree, func(node syntax.Node) bool {
		for len(path) > 0 && !Contains(path[len(path)-1], node) {
			path = path[:len(path)-1]
		}
		path = append(path, node)
		visit(path)
		return true
	})
}

// Contains reports whether one node lies within another.
func Contains(outer, inner syntax.Node) bool {
	return outer.Range().Start <= inner.Range().Start && inner.Range().End <= outer.Range().End
}

// IsLoop reports whether a node is a statement that repeats.
func IsLoop(node syntax.Node) bool {
	switch node.(type) {
	case *syntax.For, *syntax.ForEach, *syntax.While:
		return true
	}
	return false
}

func (c *code) noteStores(path []syntax.Node) {
	switch n := path[len(path)-1].(type) {
	case *syntax.LocalDecl:
		for _, variable := range n.Vars {
			if variable.Init != nil {
				declared := c.names[variable.Start].Local.Declaration.Start
				c.locals[declared] = append(c.locals[declared], store{code: c, value: variable.Init, end: variable.End})
			}
		}
	case *syntax.ForEach:
		if variable, isOne := n.Var.(*syntax.Declaration); isOne {
			c.iterated[variable.End-int32(len(variable.Name))] = n.Source
		}
	case *syntax.Unary:
		if syntax.OpPreInc <= n.Op && n.Op <= syntax.OpPostDec {
			c.counted[c.symbolOf(n.X).Local.Declaration.Start] = true
		}
	case *syntax.Assign:
		made := store{code: c, value: n.Value, op: n.Op, end: n.End, inLoop: slices.ContainsFunc(path, IsLoop)}
		if len(path) > 2 {
			if block, isBlock := path[len(path)-3].(*syntax.Block); isBlock {
				made.within = block.Extent
			}
		}
		switch symbol := c.symbolOf(n.Target); {
		case symbol.Member != nil:
			c.fields[symbol.Member] = append(c.fields[symbol.Member], made)
		case symbol.Local.Name != "":
			declared := symbol.Local.Declaration.Start
			c.locals[declared] = append(c.locals[declared], made)
		}
	}
}

// symbolOf returns what a name, or the last name of a.b, means.
func (c *code) symbolOf(x syntax.Expr) model.Symbol {
	switch x := x.(type) {
	case *syntax.Name:
		return c.names[x.Start]
	case *syntax.MemberAccess:
		return c.names[x.NamePos]
	}
	return model.Symbol{}
}

// isConstant reports whether an expression has only literals, constants and operators.
func (c *code) isConstant(x syntax.Expr) bool {
	switch x := Unparen(x).(type) {
	case *syntax.Literal:
		return true
	case *syntax.Cast:
		return c.isConstant(x.X)
	case *syntax.Unary:
		return c.isConstant(x.X)
	case *syntax.Binary:
		return c.isConstant(x.X) && c.isConstant(x.Y)
	default:
		m := c.symbolOf(x).Member
		return m != nil && m.IsStatic() && m.Modifiers.Has(syntax.Const|syntax.Readonly)
	}
}

// constructorOf returns the constructor that a new calls, or nil.
func (c *code) constructorOf(n *syntax.New) *symbols.Member {
	for at := n.Start; n.Type != nil && at < n.Type.End; at++ {
		if m := c.names[at].Member; m != nil && m.Kind == symbols.Constructor {
			return m
		}
	}
	return nil
}

// link is a frame of one element's stack.
type link struct {
	*Frame
	callee *symbols.Member // what its call entered
	// isDirect says that the frame before it, further in, is that of the callee.
	isDirect bool
}

// links keeps the calls of a stack that are written in editable code.
func (r *reader) links(stack []sim.StackCall) (links []link) {
	isDirect := false
	for i, call := range stack {
		isKept := i > 0 && call.At.File != nil && isEditable(call.Member)
		if isKept {
			callee := stack[i-1].Member
			links = append(links, link{r.frameAt(call, callee), callee, isDirect})
		}
		isDirect = isKept
	}
	return links
}

func (r *reader) frameAt(call sim.StackCall, callee *symbols.Member) *Frame {
	if known := r.frames[call.At]; known != nil {
		return known
	}
	c := r.codeOf(call.Member)
	frame := &Frame{Place: c.Place, Call: call.At, code: c, position: call.At.Start}
	r.frames[call.At] = frame
	isNamed := false
	for _, body := range c.bodies {
		syntax.Inspect(body, func(node syntax.Node) bool {
			if name, args, isCall := callAt(node, frame.position); isCall && !isNamed {
				isNamed = name == callee.Name
				frame.Call, frame.Args, frame.Path = c.File.Span(node), args, pathTo(body, node)
			}
			return node.Range().Start <= frame.position && frame.position <= node.Range().End
		})
	}
	return frame
}

// callAt reports whether a node is a call that the interpreter counts as made at a position.
func callAt(node syntax.Node, position int32) (name string, args []syntax.Arg, isCall bool) {
	switch n := node.(type) {
	case *syntax.New:
		return symbols.ConstructorName, n.Args, n.Start == position
	case *syntax.Call:
		access, isAccess := n.Fun.(*syntax.MemberAccess)
		isAfterReceiver := isAccess && access.X.Range().End == position || n.Fun.Range().End == position
		return CalledName(n), n.Args, n.Start == position || isAfterReceiver
	}
	return "", nil, false
}

// CalledName returns the name of the method that a call is written with.
func CalledName(call *syntax.Call) string {
	switch fun := call.Fun.(type) {
	case *syntax.Name:
		return fun.Name
	case *syntax.MemberAccess:
		return fun.Name
	case *syntax.BaseExpr, *syntax.ThisExpr:
		return symbols.ConstructorName
	}
	return ""
}

func pathTo(root, wanted syntax.Node) (path []syntax.Node) {
	isFound := false
	syntax.Inspect(root, func(node syntax.Node) bool {
		if isFound || !Contains(node, wanted) {
			return false
		}
		path, isFound = append(path, node), node == wanted
		return true
	})
	return path
}

// params returns the parameters of the innermost function around a frame's call.
func (f *Frame) params() []*syntax.Param {
	for _, node := range slices.Backward(f.Path) {
		switch n := node.(type) {
		case *syntax.Lambda:
			return n.Params
		case *syntax.LocalFunc:
			return n.Params
		}
	}
	return f.code.member.Decl().Params
}

// argumentFor returns what a call passes for one of some parameters, or nil.
func argumentFor(args []syntax.Arg, params []*syntax.Param, index int, hasReceiver bool) syntax.Expr {
	for _, arg := range args {
		if arg.Name == params[index].Name {
			return arg.Value
		}
	}
	position := index
	if hasReceiver && params[0].Modifiers.Has(syntax.This) {
		position--
	}
	if position < 0 || position >= len(args) || args[position].Name != "" {
		return nil
	}
	return args[position].Value
}

// argument returns what the frame's call passes for one of its callee's parameters, or nil.
func (f *Frame) argument(params []*syntax.Param, index int) syntax.Expr {
	hasReceiver := false
	if len(f.Path) > 0 {
		if call, isCall := f.Path[len(f.Path)-1].(*syntax.Call); isCall {
			access, isAccess := call.Fun.(*syntax.MemberAccess)
			hasReceiver = isAccess && f.code.symbolOf(access.X).Type == nil
		}
	}
	return argumentFor(f.Args, params, index, hasReceiver)
}

// storesInto lists the assignments to a field or property in its own class, and in the gump's that inherit it.
func (r *reader) storesInto(field *symbols.Member) []store {
	stores, isKnown := r.stores[field]
	if isKnown {
		return stores
	}
	owners := []*symbols.Type{field.Owner}
	for at := r.shown; at != nil && at.Def != field.Owner && at.DerivesFrom(field.Owner); at = at.Base() {
		owners = append(owners, at.Def)
	}
	for _, owner := range owners {
		for _, m := range owner.Members() {
			if !m.IsImplied() && isEditable(m) && mayAssign(m.Part.Span(m.Decl()).Text(), field.Name) {
				stores = append(stores, r.codeOf(m).fields[field]...)
			}
		}
	}
	r.stores[field] = stores
	return stores
}

// mayAssign spares the binding of members that only read a name.
func mayAssign(text, name string) bool {
	for _, after := range strings.Split(text, name)[1:] {
		after = strings.TrimLeft(after, " \t\r\n+-")
		if strings.HasPrefix(after, "=") && !strings.HasPrefix(after, "==") {
			return true
		}
	}
	return false
}
