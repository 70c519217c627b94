package check

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// idKind is what the client takes a number for.
type idKind string

const (
	clilocID idKind = "cliloc"
	itemID   idKind = "item"
	gumpID   idKind = "gump"
	bodyID   idKind = "body"
	hueID    idKind = "hue"
)

// role is what becomes of a parameter.
type role struct {
	kind      idKind
	isDirect  bool // the method is the core's own, so its other parameters are understood too
	isGuarded bool // the method tests the number first, so small ones may mean something else
}

var (
	// coreClilocOwners are the core's classes in which a parameter called number is a cliloc.
	coreClilocOwners = strings.Fields(`Mobile Item Gump ObjectPropertyList IPropertyList GumpHtmlLocalized GumpTooltip
		MessageLocalized MessageLocalizedAffix`)
	gumpParams = map[string]idKind{
		"gumpid": gumpID, "normalid": gumpID, "pressedid": gumpID, "inactiveid": gumpID, "activeid": gumpID,
		"itemid": itemID, "hue": hueID,
	}
	entityProperties = map[string]idKind{"ItemID": itemID, "Body": bodyID, "BodyValue": bodyID, "BodyMod": bodyID, "Hue": hueID}
)

func coreRole(m *symbols.Member, param string) idKind {
	switch owner := m.Owner.Name; {
	case param == "number" && slices.Contains(coreClilocOwners, owner):
		return clilocID
	case owner == "Gump":
		return gumpParams[param]
	case owner == "Item" && m.Kind == symbols.Constructor && param == "itemid":
		return itemID
	}
	return ""
}

// isMulti reports whether a class's item id is that of a house or boat.
func isMulti(t *symbols.Type) bool {
	for ; t != nil; t = t.Base() {
		if t.Name == "BaseMulti" {
			return true
		}
	}
	return false
}

// rolesOf gives the role of each parameter. A script's own method has the roles that it hands its parameters on to.
func (r *idRules) rolesOf(m *symbols.Member) []role {
	if m.Owner.Origin == symbols.Library {
		return nil
	}
	return r.roles.Get(r.View, m, func() []role {
		roles := make([]role, len(m.Params()))
		for i, param := range m.Params() {
			if param.Type.Primitive == symbols.Int && m.Owner.Name == "TextDefinition" && m.IsStatic() == (m.Name == "op_Implicit") {
				roles[i] = role{kind: clilocID, isGuarded: true}
			} else if param.Type.Primitive == symbols.Int && code.IsCore(m.Owner) {
				roles[i] = role{kind: coreRole(m, strings.ToLower(param.Name)), isDirect: true}
			}
		}
		if !code.IsCore(m.Owner) && m.Owner.Name != "TextDefinition" && (m.Body().Exists() || m.Kind == symbols.Constructor) {
			r.inheritRoles(r.Func(m), roles)
		}
		return roles
	})
}

func (r *idRules) inheritRoles(fn *bind.Function, roles []role) {
	paramOf := func(x syntax.Node) int {
		if local, ok := x.(*bind.Local); ok && local.T.Primitive == symbols.Int {
			return slices.Index(fn.Params, local.Var)
		}
		return -1
	}
	tested, changed := map[int]bool{}, map[int]bool{}
	bind.Walk(fn.Body, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *bind.Assign:
			changed[paramOf(n.Target)] = true
		case *bind.Address:
			changed[paramOf(n.X)] = true
		case *bind.Binary:
			tested[paramOf(n.X)], tested[paramOf(n.Y)] = true, true
		}
		r.eachID(node, func(x bind.Expr) bool { return paramOf(plain(x)) >= 0 }, func(x bind.Expr, as role) {
			roles[paramOf(plain(x))] = role{kind: as.kind, isGuarded: as.isGuarded}
		})
		return true
	})
	for i := range roles {
		roles[i].isGuarded = roles[i].isGuarded || tested[i]
		if changed[i] || tested[i] && roles[i].kind != clilocID {
			roles[i] = role{}
		}
	}
}

// plain looks through conversions, and through the one that makes a Body of a number.
func plain(x bind.Expr) bind.Expr {
	x = code.Bare(x)
	if call, ok := x.(*bind.Call); ok && call.Method.Name == "op_Implicit" && call.Method.Owner.Name == "Body" {
		return code.Bare(call.Args[0])
	}
	return x
}

// eachID visits the wanted operands of a node that reach the client as ids.
func (r *idRules) eachID(node syntax.Node, wanted func(bind.Expr) bool, visit func(bind.Expr, role)) {
	if callee, args := code.Callee(node); callee != nil {
		for i, arg := range args {
			if !wanted(arg) {
				continue
			}
			if roles := r.rolesOf(callee); i < len(roles) && roles[i].kind != "" && (roles[i].kind != itemID || !isMulti(callee.Owner)) {
				visit(arg, roles[i])
			}
		}
	}
	if assign, ok := node.(*bind.Assign); ok {
		property, isProperty := assign.Target.(*bind.Property)
		if !isProperty || property.X == nil || !wanted(assign.Value) {
			return
		}
		kind, root := entityProperties[property.Property.Name], property.Property.Root().Owner
		if kind != "" && (root == r.Item || root == r.Mobile) && (kind != itemID || !isMulti(property.X.Type())) {
			visit(assign.Value, role{kind: kind})
		}
	}
}
