package dialect

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

const implicitOperator = "op_Implicit"

// Assets tells which numbers in a program are ids of the client's assets. Its answers are certain, except for those
// of the Guess methods. It belongs to the goroutine that owns its view.
type Assets struct {
	view  *model.View
	roles model.Memo[*symbols.Member, []Role]
}

// NewAssets returns an Assets that reads the scripts' helper methods through a view.
func NewAssets(view *model.View) *Assets { return &Assets{view: view} }

// AssetUse is a constant that reaches the client as an id.
type AssetUse struct {
	Role
	ID       int
	Constant *bind.Const
}

// UsesIn lists the ids that one node of a function passes, assigns or returns. It does not search the node's parts.
func (a *Assets) UsesIn(fn *bind.Function, node syntax.Node) (uses []AssetUse) {
	hasConstant := func(x bind.Expr) bool { return Constants(x) != nil }
	a.visitIDs(fn, node, hasConstant, func(x bind.Expr, role Role) {
		for _, constant := range Constants(x) {
			if id := int(constant.N); role.TakesAsID(id) {
				uses = append(uses, AssetUse{Role: role, ID: id, Constant: constant})
			}
		}
	})
	return uses
}

// ParamRole returns the role of a method's or constructor's parameter, counted from 0.
// A parameter of a script's method, or of any constructor, has the role of the one that it is handed on to.
func (a *Assets) ParamRole(m *symbols.Member, index int) Role {
	params := m.Params()
	if m.Owner.Origin == symbols.Library || index >= len(params) || params[index].Type.Primitive != symbols.Int {
		return Role{}
	}
	isConstructor := m.Kind == symbols.Constructor
	if isFramework(m.Owner) {
		role := frameworkRole(m, params[index])
		if role.Kind != "" || !isConstructor {
			return role
		}
	}
	if !isConstructor && !m.Body().Exists() {
		return Role{}
	}
	roles := a.roles.Get(a.view, m, func() []Role { return a.inferRoles(a.view.Func(m)) })
	if roles == nil { // the method calls itself, and is still being read
		return Role{}
	}
	return roles[index]
}

// inferRoles finds the parameters that a function hands on as ids. One that it changes has no role, and neither has
// one that it tests, unless it is a cliloc: small numbers then stand for other things, and large ones are still texts.
func (a *Assets) inferRoles(fn *bind.Function) []Role {
	indexOf := func(x bind.Expr) int {
		if local, ok := x.(*bind.Local); ok && local.T.Primitive == symbols.Int {
			return slices.Index(fn.Params, local.Var)
		}
		return -1
	}
	isParam := func(x bind.Expr) bool { return indexOf(UnwrapNumber(x)) >= 0 }
	roles := make([]Role, len(fn.Member.Params()))
	isTested, isChanged := map[int]bool{}, map[int]bool{}
	model.WalkFunction(fn, func(in *bind.Function, node syntax.Node) {
		if write, ok := model.WriteOf(node); ok {
			isChanged[indexOf(write.Target)] = true
		}
		if binary, ok := node.(*bind.Binary); ok {
			isTested[indexOf(binary.X)] = true
			isTested[indexOf(binary.Y)] = true
		}
		a.visitIDs(in, node, isParam, func(x bind.Expr, role Role) {
			role.IsDirect = false
			roles[indexOf(UnwrapNumber(x))] = role
		})
	})
	for i := range roles {
		switch {
		case isChanged[i], isTested[i] && roles[i].Kind != ClilocID:
			roles[i] = Role{}
		case isTested[i]:
			roles[i].IsGuarded = true
		}
	}
	return roles
}

// visitIDs visits the operands of a node that have a role. isWanted is asked first, since finding the role of an
// argument may mean binding the callee.
func (a *Assets) visitIDs(
	fn *bind.Function, node syntax.Node, isWanted func(bind.Expr) bool, visit func(bind.Expr, Role),
) {
	offer := func(x bind.Expr, role Role) {
		if role.Kind != "" {
			visit(x, role)
		}
	}
	switch n := node.(type) {
	case *bind.Call, *bind.New:
		callee, args := bind.Callee(n)
		for i, arg := range args {
			if callee != nil && isWanted(arg) {
				offer(arg, a.ParamRole(callee, i))
			}
		}
	case *bind.Assign:
		if property, ok := n.Target.(*bind.Property); ok && property.X != nil && isWanted(n.Value) {
			offer(n.Value, MemberRole(property.Property.Member, property.X.Type()))
		}
	case *bind.Return:
		if fn.Parent == nil && fn.Member != nil && n.X != nil && isWanted(n.X) {
			offer(n.X, MemberRole(cmp.Or(fn.Member.Parent, fn.Member), fn.Member.Owner))
		}
	}
}

// Constants lists the integers that an expression plainly chooses among: by ?:, switch, an array or RandomList.
func Constants(x bind.Expr) (found []*bind.Const) {
	switch n := UnwrapNumber(x).(type) {
	case *bind.Const:
		if n.T.Primitive.IsIntegral() && n.T.Kind != symbols.Enum {
			return []*bind.Const{n}
		}
	case *bind.Sequence:
		return Constants(n.Result)
	case *bind.Conditional:
		return append(Constants(n.Then), Constants(n.Else)...)
	case *bind.NewArray:
		for _, element := range n.Elements {
			found = append(found, Constants(element)...)
		}
	case *bind.Call:
		if n.Method.Name == "RandomList" && len(n.Args) == 1 {
			return Constants(n.Args[0])
		}
	}
	return found
}

// UnwrapNumber looks through conversions, also those that make a Body or a TextDefinition of a number.
func UnwrapNumber(x bind.Expr) bind.Expr {
	x = bind.Unconverted(x)
	if call, ok := x.(*bind.Call); ok && call.Method.Name == implicitOperator && isFramework(call.Method.Owner) {
		return bind.Unconverted(call.Args[0])
	}
	return x
}
