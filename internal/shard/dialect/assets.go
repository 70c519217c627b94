package dialect

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// This file has the tables of where the game's own code takes an asset's id. roles.go follows the scripts to them.

// AssetKind is what the client takes a number for. The empty kind means that the number is not known to be an id.
type AssetKind string

// The kinds of asset.
const (
	StaticID AssetKind = "static" // an item's art
	MultiID  AssetKind = "multi"  // a house or boat
	GumpID   AssetKind = "gump"
	BodyID   AssetKind = "body"
	HueID    AssetKind = "hue"
	SoundID  AssetKind = "sound"
	ClilocID AssetKind = "cliloc"
)

// IsViewable reports whether an asset of this kind is shown as one picture or text.
func (k AssetKind) IsViewable() bool {
	return k == StaticID || k == GumpID || k == BodyID || k == ClilocID
}

// Role is what the client does with the number in a parameter or member.
type Role struct {
	Kind AssetKind
	// IsDirect is set for a parameter of the game's own method, whose other parameters are understood too.
	IsDirect bool
	// IsGuarded is set for a cliloc that is tested before use, so that a small number may mean something else.
	IsGuarded bool
	// CountsFromZero is set for a hue to which the client adds one.
	CountsFromZero bool
}

// lowestCliloc is below every number of the game's own texts, even with one digit left out.
const lowestCliloc = 50_000

// TakesAsID reports whether a number in this role is an id, and not a way of saying "none".
func (r Role) TakesAsID(number int) bool {
	return r.Kind != "" && number > 0 && (!r.IsGuarded || number >= lowestCliloc)
}

// The short names of the classes that several rows share. Forks move these between namespaces.
const (
	gumpClasses = `Gump GumpBackground GumpButton GumpCheck GumpHtmlLocalized GumpImage GumpImageTileButton
		GumpImageTiled GumpItem GumpLabel GumpLabelCropped GumpRadio GumpSpriteImage GumpTextEntry
		GumpTextEntryLimited GumpTooltip`
	messageClasses = "Mobile Item MessageLocalized MessageLocalizedAffix"
)

// parameterRows gives the role of an int parameter, in any method of a class, by its name in lower case.
var parameterRows = indexRows([]roleRow{
	{gumpClasses, "gumpid normalid pressedid inactiveid activeid", Role{Kind: GumpID}},
	{gumpClasses + " Item Mobile Effects", "itemid", Role{Kind: StaticID}},
	{"BaseMulti", "itemid", Role{Kind: MultiID}},
	{gumpClasses + " " + messageClasses + " Effects", "hue", Role{Kind: HueID}},
	{"Mobile Effects", "soundid explodesound", Role{Kind: SoundID}},
	{gumpClasses + " " + messageClasses + " ObjectPropertyList IPropertyList", "number", Role{Kind: ClilocID}},
	{gumpClasses, "localizedtooltip", Role{Kind: ClilocID}},
	// A context menu adds 3,000,000 to a small number, and a TextDefinition takes one for no text.
	{"ContextMenuEntry TextDefinition", "number", Role{Kind: ClilocID, IsGuarded: true}},
})

// memberRows gives the role of a property's value, or of a method's result, by the class that first declares it.
var memberRows = indexRows([]roleRow{
	{"Item", "ItemID", Role{Kind: StaticID}},
	{"Item Mobile", "Hue", Role{Kind: HueID}},
	{"Mobile", "HueMod SpeechHue", Role{Kind: HueID}},
	{"Mobile", "Body BodyValue BodyMod", Role{Kind: BodyID}},
	{"Container", "GumpID DefaultGumpID", Role{Kind: GumpID}},
	{"Item", "LabelNumber", Role{Kind: ClilocID}},
	{"Prompt", "MessageCliloc", Role{Kind: ClilocID}},
	{"Mobile", "BaseSoundID GetAngerSound GetIdleSound GetAttackSound GetHurtSound GetDeathSound", Role{Kind: SoundID}},
	{"Item", "GetLiftSound GetDropSound", Role{Kind: SoundID}},
	{"Container", "DropSound DefaultDropSound", Role{Kind: SoundID}},
})

// roleRow gives one role to each of some names in each of some classes. Both lists are separated by spaces.
type roleRow struct {
	classes, names string
	role           Role
}

type roleKey struct{ class, name string }

func indexRows(rows []roleRow) map[roleKey]Role {
	index := map[roleKey]Role{}
	for _, row := range rows {
		for class := range strings.FieldsSeq(row.classes) {
			for name := range strings.FieldsSeq(row.names) {
				index[roleKey{class, name}] = row.role
			}
		}
	}
	return index
}

// isFramework reports whether the rows apply to a class: it is the core's, or one that some forks keep in Scripts.
func isFramework(t *symbols.Type) bool {
	switch t.Name {
	case "TextDefinition":
		return true
	case "Gump", "BaseMulti":
		return IsCore(t) || t.FullName() == Gump || t.FullName() == BaseMulti
	}
	return IsCore(t)
}

// zeroBasedHues matches the methods and constructors that add a gump's text or plain image.
var zeroBasedHues = regexp.MustCompile(`^Gump(\.Add)?(Label|TextEntry|Image$|Image\.)`)

// frameworkRole looks up an int parameter of a class for which isFramework holds.
func frameworkRole(m *symbols.Member, param symbols.Param) Role {
	name := strings.ToLower(param.Name)
	if m.Name == implicitOperator {
		name = "number" // whatever a conversion calls its operand
	}
	role := parameterRows[roleKey{m.Owner.Name, name}]
	role.IsDirect = role.Kind != "" && !role.IsGuarded
	role.CountsFromZero = role.Kind == HueID && zeroBasedHues.MatchString(m.Owner.Name+"."+m.Name)
	return role
}

// MemberRole returns the role of a property's value or a method's result, on an object of the receiver's type.
func MemberRole(m *symbols.Member, receiver *symbols.Type) Role {
	owner := m.Root().Owner
	if !IsCore(owner) {
		return Role{}
	}
	role := memberRows[roleKey{owner.Name, m.Name}]
	if role.Kind == StaticID && Is(receiver, BaseMulti) {
		role.Kind = MultiID
	}
	return role
}

// IsClilocArgs reports whether a parameter, next to a cliloc, holds the tab-separated values for its placeholders.
func IsClilocArgs(param symbols.Param) bool {
	return param.Name == "args" || param.Name == "arguments" || param.Name == "argument"
}

// IsClilocFormat reports whether a parameter holds those values as a format string for the parameters after it.
func IsClilocFormat(param symbols.Param) bool { return param.Name == "format" }

var paramsBesideCliloc = strings.Fields(
	"number x y width height hue color background scrollbar to type state append affix")

// IsNotClilocArgs reports whether a parameter, next to a cliloc, is known to fill none of its placeholders.
func IsNotClilocArgs(param symbols.Param) bool {
	return slices.Contains(paramsBesideCliloc, param.Name)
}

// IsTextWidth reports whether a parameter is the width of the box in which a gump shows a cliloc.
func IsTextWidth(m *symbols.Member, param symbols.Param) bool {
	return param.Name == "width" && (m.Name == "AddHtmlLocalized" || m.Owner.Name == "GumpHtmlLocalized")
}
