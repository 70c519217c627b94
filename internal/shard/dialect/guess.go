package dialect

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Many ids are stored in a field and used later, where no role can be found. A guess then goes by the number's name
// and size. It is good enough to show a picture or a text beside the code, and never to report a mistake.

var (
	// pictureNames are the parameters and members that usually hold the id of a picture, in lower case.
	pictureNames = map[string]AssetKind{
		"itemid": StaticID, "effectid": StaticID,
		"body": BodyID, "bodyvalue": BodyID, "bodymod": BodyID, "bodyid": BodyID,
		"gumpid": GumpID, "normalid": GumpID, "inactiveid": GumpID, "defaultgumpid": GumpID,
	}
	// quantityWords are in the names of numbers that only happen to be as large as a cliloc's.
	quantityWords = strings.Fields("color colour hue amount price cost gold min max value count serial")
)

// GuessArgument returns the kind of id that a number is as a method's argument: by its role, or else by a guess.
func (a *Assets) GuessArgument(m *symbols.Member, index, number int) AssetKind {
	if m.Owner.Origin == symbols.Library || strings.HasPrefix(m.Name, "Random") {
		return ""
	}
	return guess(a.ParamRole(m, index), m.Owner, m.Params()[index].Name, number)
}

// VisitLikelyIDs visits the operands of a node that are ids: by their role, or by a name that a picture's id has.
func (a *Assets) VisitLikelyIDs(fn *bind.Function, node syntax.Node, visit func(bind.Expr, Role)) {
	isNumber := func(x bind.Expr) bool {
		of := UnwrapNumber(x).Type()
		return of != nil && of.Primitive.IsIntegral()
	}
	a.visitIDs(fn, node, isNumber, visit)
	callee, args := bind.Callee(node)
	if callee == nil || callee.Owner.Origin != symbols.Scripts {
		return
	}
	for i, param := range callee.Params() {
		if i < len(args) && pictureNames[strings.ToLower(param.Name)] != "" && isNumber(args[i]) {
			visit(args[i], Role{Kind: a.GuessArgument(callee, i, 1)})
		}
	}
}

// GuessMember is GuessArgument for the value of a field or property, or the result of a method.
func GuessMember(m *symbols.Member, receiver *symbols.Type, number int) AssetKind {
	return guess(MemberRole(m, receiver), receiver, m.Name, number)
}

// GuessVariable is GuessArgument for the value of a local variable in the code of a class.
func GuessVariable(name string, class *symbols.Type, number int) AssetKind {
	return guess(Role{}, class, name, number)
}

func guess(role Role, class *symbols.Type, name string, number int) AssetKind {
	if role.TakesAsID(number) {
		return role.Kind
	}
	if role.Kind != "" {
		return ""
	}
	name = strings.ToLower(strings.TrimPrefix(name, "m_"))
	isQuantity := slices.ContainsFunc(quantityWords, func(word string) bool { return strings.Contains(name, word) })
	kind := pictureNames[name]
	switch {
	case kind == "" || number <= 0 || number > 0xFFFF:
		if isStockCliloc(number) && !isQuantity {
			return ClilocID
		}
		return ""
	case kind == StaticID && Is(class, BaseMulti):
		return MultiID
	}
	return kind
}

// isStockCliloc reports whether a number is in one of the ranges that the game's own texts use.
func isStockCliloc(number int) bool {
	return number >= 500_000 && number < 1_200_000 || number >= 3_000_000 && number < 3_020_000
}
