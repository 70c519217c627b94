package flow

import (
	"cmp"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// newAsset returns nil for a kind that has no picture or text.
func newAsset(kind dialect.AssetKind, id int) *Asset {
	if !kind.IsViewable() {
		return nil
	}
	return &Asset{Kind: string(kind), ID: id}
}

// firstAsset returns the first asset among the constants that an expression chooses from, or nil.
func firstAsset(x bind.Expr, kindOf func(id int) dialect.AssetKind) *Asset {
	for _, constant := range dialect.Constants(x) {
		id := int(constant.N)
		if asset := newAsset(kindOf(id), id); asset != nil {
			return asset
		}
	}
	return nil
}

// memberAsset returns the asset that is assigned to a member or returned by it, or nil. The receiver may be nil.
func memberAsset(m *symbols.Member, receiver, value bind.Expr) *Asset {
	class := m.Owner
	if receiver != nil {
		class = receiver.Type()
	}
	// An accessor or a backing field goes by its property.
	m = cmp.Or(m.Parent, m)
	return firstAsset(value, func(id int) dialect.AssetKind { return dialect.GuessMember(m, class, id) })
}

// argumentAsset returns the first asset among a call's constant arguments, or nil.
func (c *bodyCache) argumentAsset(callee *symbols.Member, args []bind.Expr) *Asset {
	for i := range callee.Params() {
		asset := firstAsset(args[i], func(id int) dialect.AssetKind { return c.assets.GuessArgument(callee, i, id) })
		if asset != nil {
			return asset
		}
	}
	return nil
}

// passedAsset returns the first asset among the values that a call had in the run, with a cliloc's arguments.
func (c *bodyCache) passedAsset(call *sim.Call) (asset *Asset) {
	m := call.Member
	if call.Lambda != nil || isLibrary(m) {
		return nil
	}
	for i, param := range m.Params() {
		v := call.Operand(i + 1)
		isNumber := param.Type.Primitive == symbols.Int || dialect.IsBody(param.Type)
		switch id, isInt := v.Int(); {
		case v.IsUnknown() || param.IsByRef():
		case asset == nil && isNumber && isInt:
			asset = newAsset(c.passedKind(call, i, id), id)
		case asset != nil && param.Type.Primitive == symbols.String && dialect.IsClilocArgs(param):
			asset.Args = v.Text()
		}
	}
	return asset
}

func (c *bodyCache) passedKind(call *sim.Call, param, id int) dialect.AssetKind {
	m := call.Member
	if m.Parent == nil {
		return c.assets.GuessArgument(m, param, id)
	}
	return dialect.GuessMember(m.Parent, cmp.Or(call.Operand(0).Class(), m.Owner), id)
}

// inheritAsset gives a new item the picture that its constructor hands to its base.
func inheritAsset(node *Node) *Asset {
	for _, child := range node.Children {
		if child.Kind != Call || child.Callee == nil || child.Callee.Method != symbols.ConstructorName {
			continue
		}
		if child.Asset != nil && child.Asset.Kind == string(dialect.StaticID) {
			return child.Asset
		}
		return inheritAsset(child)
	}
	return nil
}
