package syntax

// Inspect calls visit for n and then, if it returns true, for the statements, expressions and
// patterns inside n, in source order. Types are not visited, and visit never receives nil.
func Inspect(n Node, visit func(Node) bool) { inspector(visit).walk(n) }

type inspector func(Node) bool

func (v inspector) walk(nodes ...Node) {
	for _, n := range nodes {
		if n == nil || !v(n) {
			continue
		}
		switch n := n.(type) {
		case Expr:
			v.expr(n)
		case Stmt:
			v.stmt(n)
		case Pattern:
			v.pattern(n)
		}
	}
}

func walkAll[N Node](v inspector, nodes []N) {
	for _, n := range nodes {
		v.walk(n)
	}
}

func (v inspector) args(args []Arg) {
	for _, arg := range args {
		v.walk(arg.Value)
	}
}

func (v inspector) initializer(init *Initializer) {
	if init != nil {
		v.walk(init)
	}
}

func (v inspector) function(params []*Param, body Node) {
	for _, param := range params {
		v.walk(param.Default)
	}
	v.walk(body)
}

func (v inspector) expr(n Expr) {
	switch n := n.(type) {
	case *Interpolated:
		for _, hole := range n.Holes {
			v.walk(hole.Value, hole.Alignment)
		}
	case *Paren:
		v.walk(n.X)
	case *MemberAccess:
		v.walk(n.X)
	case *ConditionalAccess:
		v.walk(n.X, n.Then)
	case *Call:
		v.walk(n.Fun)
		v.args(n.Args)
	case *Index:
		v.walk(n.X)
		v.args(n.Args)
	case *Unary:
		v.walk(n.X)
	case *Binary:
		v.walk(n.X, n.Y)
	case *Assign:
		v.walk(n.Target, n.Value)
	case *Conditional:
		v.walk(n.Cond, n.Then, n.Else)
	case *RangeExpr:
		v.walk(n.From, n.To)
	case *Cast:
		v.walk(n.X)
	case *As:
		v.walk(n.X)
	case *Is:
		v.walk(n.X, n.Pattern)
	case *Checked:
		v.walk(n.X)
	case *ThrowExpr:
		v.walk(n.X)
	default:
		v.compoundExpr(n)
	}
}

func (v inspector) compoundExpr(n Expr) {
	switch n := n.(type) {
	case *New:
		v.args(n.Args)
		v.initializer(n.Init)
	case *NewArray:
		walkAll(v, n.Sizes)
		v.initializer(n.Init)
	case *NewAnonymous:
		v.args(n.Members)
	case *Initializer:
		walkAll(v, n.Elements)
	case *Collection:
		walkAll(v, n.Elements)
	case *With:
		v.walk(n.X)
		v.initializer(n.Init)
	case *Tuple:
		v.args(n.Elements)
	case *Lambda:
		v.function(n.Params, n.Body)
	case *SwitchExpr:
		v.walk(n.X)
		for _, arm := range n.Arms {
			v.walk(arm.Pattern, arm.When, arm.Value)
		}
	case *Query:
		for _, clause := range n.Clauses {
			v.walk(clause.Value, clause.Key, clause.OtherKey)
		}
	}
}

func (v inspector) stmt(n Stmt) {
	switch n := n.(type) {
	case *Block:
		walkAll(v, n.Stmts)
	case *ExprStmt:
		v.walk(n.X)
	case *LocalDecl:
		for _, variable := range n.Vars {
			v.walk(variable.Init)
		}
	case *LocalFunc:
		v.function(n.Params, n.Body)
	case *If:
		v.walk(n.Cond, n.Then, n.Else)
	case *While:
		if n.IsDo {
			v.walk(n.Body, n.Cond)
		} else {
			v.walk(n.Cond, n.Body)
		}
	case *For:
		walkAll(v, n.Init)
		v.walk(n.Cond)
		walkAll(v, n.Post)
		v.walk(n.Body)
	case *ForEach:
		v.walk(n.Var, n.Source, n.Body)
	case *Switch:
		v.switchStmt(n)
	case *Goto:
		v.walk(n.Case)
	case *Labeled:
		v.walk(n.Body)
	case *Return:
		v.walk(n.X)
	case *Throw:
		v.walk(n.X)
	case *Yield:
		v.walk(n.X)
	case *Try:
		v.try(n)
	case *UsingStmt:
		v.walk(n.Resource, n.Body)
	case *Lock:
		v.walk(n.X, n.Body)
	case *FixedStmt:
		v.walk(n.Decl, n.Body)
	case *CheckedStmt:
		v.walk(n.Body)
	}
}

func (v inspector) switchStmt(n *Switch) {
	v.walk(n.X)
	for _, section := range n.Sections {
		for _, label := range section.Labels {
			v.walk(label.Pattern, label.When)
		}
		walkAll(v, section.Body)
	}
}

func (v inspector) try(n *Try) {
	v.walk(n.Body)
	for _, catch := range n.Catches {
		v.walk(catch.When, catch.Body)
	}
	if n.Finally != nil {
		v.walk(n.Finally)
	}
}

func (v inspector) pattern(n Pattern) {
	switch n := n.(type) {
	case *ConstantPattern:
		v.walk(n.Value)
	case *TypePattern:
		for _, sub := range n.Positional {
			v.walk(sub.Pattern)
		}
		for _, sub := range n.Properties {
			v.walk(sub.Pattern)
		}
	case *RelationalPattern:
		v.walk(n.Value)
	case *NotPattern:
		v.walk(n.X)
	case *BinaryPattern:
		v.walk(n.X, n.Y)
	case *ListPattern:
		walkAll(v, n.Elements)
	case *SlicePattern:
		v.walk(n.X)
	}
}

// EachType calls visit for every type in the namespace, at any depth. An outer type comes before its nested ones.
func (ns *Namespace) EachType(visit func(*TypeDecl)) {
	eachType(ns.Types, visit)
	for _, inner := range ns.Namespaces {
		inner.EachType(visit)
	}
}

func eachType(types []*TypeDecl, visit func(*TypeDecl)) {
	for _, t := range types {
		visit(t)
		eachType(t.Nested, visit)
	}
}

// EachBody calls visit for each piece of code that the member has, in source order.
func (m *Member) EachBody(visit func(Body)) {
	visitIfExists := func(b Body) {
		if b.Exists() {
			visit(b)
		}
	}
	visitIfExists(m.Chain)
	visitIfExists(m.Body)
	for _, accessor := range m.Accessors {
		visitIfExists(accessor.Body)
	}
	visitIfExists(m.Init)
}
