package flow

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim"
)

const clilocAsset = "cliloc"

var (
	// pictureNames are the parameters and properties that hold the id of a picture.
	pictureNames = map[string]string{
		"itemid": "static", "effectid": "static",
		"body": "body", "bodyvalue": "body", "bodymod": "body", "bodyid": "body",
		"gumpid": "gump", "normalid": "gump", "inactiveid": "gump", "defaultgumpid": "gump",
	}
	// quantities are words in the names of numbers that only happen to be as large as a cliloc's.
	quantities = []string{"color", "colour", "hue", "amount", "price", "cost", "gold", "min", "max", "value", "count", "serial"}
)

// assetOf says what a number is the id of, by the name that it goes by and by its size.
func assetOf(name string, id int) *Asset {
	name = strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(name, "get_"), "m_"))
	if kind := pictureNames[name]; kind != "" && id > 0 && id <= 0xFFFF {
		return &Asset{Kind: kind, ID: id}
	}
	isText := id >= 500_000 && id < 1_200_000 || id >= 3_000_000 && id < 3_020_000
	if isText && !slices.ContainsFunc(quantities, func(word string) bool { return strings.Contains(name, word) }) {
		return &Asset{Kind: clilocAsset, ID: id}
	}
	return nil
}

// constantAsset finds the id that an expression plainly is. Of several to choose from, it takes the first.
func constantAsset(x bind.Expr, name string) *Asset {
	switch n := bare(x).(type) {
	case *bind.Const:
		if n.T.Primitive.IsIntegral() && n.T.Kind != symbols.Enum {
			return assetOf(name, int(n.N))
		}
	case *bind.Conditional:
		return constantAsset(n.Then, name)
	case *bind.NewArray:
		if len(n.Elements) > 0 {
			return constantAsset(n.Elements[0], name)
		}
	case *bind.Call:
		if len(n.Args) == 1 && (n.Method.Name == "op_Implicit" || n.Method.Name == "RandomList") {
			return constantAsset(n.Args[0], name)
		}
	}
	return nil
}

func argumentAsset(callee *symbols.Member, args []bind.Expr) *Asset {
	if isLibrary(callee) || strings.HasPrefix(callee.Name, "Random") {
		return nil
	}
	for i, param := range callee.Params() {
		if asset := constantAsset(args[i], param.Name); asset != nil && !isMulti(callee.Owner, asset) {
			return asset
		}
	}
	return nil
}

// isMulti reports whether an item id is that of a house or boat, which has no static's picture.
func isMulti(class *symbols.Type, asset *Asset) bool {
	multi := class.Universe().Lookup("Server.Items.BaseMulti")
	return asset.Kind == "static" && multi != nil && class.DerivesFrom(multi)
}

// passedAsset finds an id among the values that a call was given in the run, with a cliloc's arguments.
func passedAsset(call *activation) (asset *Asset) {
	m := call.fn.Member
	if call.fn.Lambda() != nil || isLibrary(m) || strings.HasPrefix(m.Name, "Random") {
		return nil
	}
	for i, param := range m.Params() {
		name, v := param.Name, call.operand(i+1)
		if m.Parent != nil {
			name = m.Parent.Name
		}
		switch isNumber := param.Type.Primitive == symbols.Int || param.Type.Name == "Body"; {
		case v.IsUnknown() || param.IsByRef():
		case asset == nil && isNumber && v.O == nil:
			asset = assetOf(name, v.Int())
			if asset != nil && isMulti(m.Owner, asset) {
				return nil
			}
		case asset != nil && param.Type.Primitive == symbols.String && name == "args":
			asset.Args = sim.PlainText(v)
		}
	}
	return asset
}

// inheritAsset gives a new item the picture that its constructor hands to its base.
func inheritAsset(node *Node) *Asset {
	for _, child := range node.Children {
		if child.Kind == Call && child.Callee != nil && child.Callee.Method == symbols.ConstructorName {
			if child.Asset != nil && child.Asset.Kind == "static" {
				return child.Asset
			}
			return inheritAsset(child)
		}
	}
	return nil
}
